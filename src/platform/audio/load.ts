import { Howl } from 'howler';
import { AUDIO_URL, type AudioManifest, MANIFEST_FILE, type Sprite } from './manifest.ts';

export const RETRY_MS = 10_000;

export async function loadManifest(): Promise<AudioManifest> {
  const response = await fetch(AUDIO_URL + MANIFEST_FILE);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.json();
}

/** Each play starts silent, and is heard once it is given a volume of its own. */
function loadFile(file: string, spans: Sprite<string>['spans'], loop: boolean): Promise<Howl> {
  return new Promise((resolve, reject) => {
    const howl: Howl = new Howl({
      src: AUDIO_URL + file,
      sprite: spans,
      loop,
      volume: 0,
      pool: 24,
      onload: () => resolve(howl),
      onloaderror: (_, reason) => {
        howl.unload();
        reject(new Error(`${AUDIO_URL}${file}: ${reason}`));
      },
    });
  });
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
    download().catch((cause) => {
      notBeforeMs = performance.now() + RETRY_MS;
      console.warn('The sound could not be loaded.', cause);
    });
  };
}
