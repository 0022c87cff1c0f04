import { Howl, Howler } from 'howler';
import { fetchFile, jsonOf } from '../downloads.ts';
import { AUDIO_URL, type AudioManifest, MANIFEST_FILE, type Sprite } from './manifest.ts';

export const RETRY_MS = 10_000;

let isFailing = false;

/** Whether the latest download of sound failed. */
export function isSoundFailing(): boolean {
  return isFailing;
}

export async function loadManifest(): Promise<AudioManifest> {
  return jsonOf(await fetchFile(AUDIO_URL + MANIFEST_FILE));
}

function dataUrlOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** Each play starts silent, and is heard once it is given a volume of its own. */
export async function howlOf(
  bytes: BlobPart,
  format: string,
  spans: Sprite<string>['spans'],
  loop: boolean,
): Promise<Howl> {
  // Howler is handed the bytes. If a download of its own fails it turns to <audio>, which plays outside the mixer.
  const src = await dataUrlOf(new Blob([bytes], { type: `audio/${format}` }));
  return new Promise((resolve, reject) => {
    const howl: Howl = new Howl({
      src,
      format: [format],
      sprite: spans,
      loop,
      volume: 0,
      pool: 24,
      onload: () => resolve(howl),
      onloaderror: (_, reason) => {
        howl.unload();
        reject(new Error(String(reason)));
      },
    });
  });
}

async function loadFile(file: string, spans: Sprite<string>['spans'], loop: boolean): Promise<Howl> {
  const format = file.slice(file.lastIndexOf('.') + 1);
  if (!Howler.codecs(format)) throw new Error(`This browser cannot decode ${file}`);
  return howlOf(await fetchFile(AUDIO_URL + file), format, spans, loop);
}

/** From the first of its files that this browser can fetch and decode. */
export function loadSprite({ files, spans }: Sprite<string>, { loop }: { loop: boolean }): Promise<Howl> {
  const [file = '', ...others] = files;
  const loading = loadFile(file, spans, loop);
  return others.length > 0 ? loading.catch(() => loadSprite({ files: others, spans }, { loop })) : loading;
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
