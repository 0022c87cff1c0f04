import { fetchFile, jsonOf } from '../downloads.ts';
import { Clip } from './clip.ts';
import { audioOutput } from './context.ts';
import { AUDIO_URL, type AudioManifest, MANIFEST_FILE, type Sprite } from './manifest.ts';

export const RETRY_MS = 10_000;
const OGG = 'audio/ogg; codecs="vorbis"';

let isFailing = false;

/** Whether the latest download of sound failed. */
export function isSoundFailing(): boolean {
  return isFailing;
}

export async function loadManifest(): Promise<AudioManifest> {
  return jsonOf(await fetchFile(AUDIO_URL + MANIFEST_FILE));
}

/** The bytes are used up. */
export async function decodeClip(bytes: ArrayBuffer, spans: Sprite<string>['spans']): Promise<Clip> {
  const output = audioOutput();
  return new Clip(output, await output.context.decodeAudioData(bytes), spans);
}

async function loadFile(file: string, spans: Sprite<string>['spans']): Promise<Clip> {
  if (file.endsWith('.ogg') && !new Audio().canPlayType(OGG)) throw new Error(`This browser cannot decode ${file}`);
  return decodeClip(await (await fetchFile(AUDIO_URL + file)).arrayBuffer(), spans);
}

/** From the first of its files that this browser can fetch and decode. */
export function loadSprite({ files, spans }: Sprite<string>): Promise<Clip> {
  const [file = '', ...others] = files;
  const loading = loadFile(file, spans);
  return others.length > 0 ? loading.catch(() => loadSprite({ files: others, spans })) : loading;
}

/** Wraps a download so that it may be asked for at any time: it succeeds only once, and rests after a failure. */
export function untilDone(download: () => Promise<void>): () => void {
  let notBeforeMs = 0;
  return () => {
    if (performance.now() < notBeforeMs) return;
    notBeforeMs = Number.POSITIVE_INFINITY;
    download().then(
      () => {
        isFailing = false;
      },
      () => {
        isFailing = true;
        notBeforeMs = performance.now() + RETRY_MS;
      },
    );
  };
}
