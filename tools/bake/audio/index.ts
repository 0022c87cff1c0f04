import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createMp3Encoder } from 'wasm-media-encoders';
import { AUDIO_URL, type AudioManifest, MANIFEST_FILE, type Sprite } from '../../../src/platform/audio/manifest.ts';
import { CACHE_DIR, cached, contentHash, writeIfChanged } from '../cache.ts';
import { OLD_CRYPT } from './music/oldCrypt.ts';
import { perform } from './music/perform.ts';
import { RECIPES } from './recipes/index.ts';
import { renderRecipe } from './recipes/recipe.ts';
import { type Layout, layOutEffects, layOutLoops } from './sprite.ts';
import { SAMPLE_RATE, type Signal } from './synth/signal.ts';

const CODE_DIR = fileURLToPath(new URL('.', import.meta.url));
const ROOT = join(CODE_DIR, '../../..');
const PROJECT_FOLDERS = { output: join(ROOT, 'public', AUDIO_URL), cache: join(CACHE_DIR, 'audio') };
const KILOBITS_A_SECOND = 64;

/** What shapes both sprites, from outside this folder as well as in it. */
const COMMON_SOURCES = [
  ...['index.ts', 'sprite.ts'].map((path) => join(CODE_DIR, path)),
  ...['src/rules/rng.ts', 'src/rules/hash.ts', 'node_modules/wasm-media-encoders/package.json'].map((path) =>
    join(ROOT, path),
  ),
];

const SPRITES = {
  effects: {
    folders: ['synth', 'recipes'],

    render: () =>
      layOutEffects(Object.fromEntries(Object.entries(RECIPES).map(([name, recipe]) => [name, renderRecipe(recipe)]))),
  },
  music: { folders: ['synth', 'music'], render: () => layOutLoops(perform(OLD_CRYPT)) },
} satisfies Record<keyof AudioManifest, { folders: string[]; render(): Layout }>;

async function hashSources(folders: string[]): Promise<string> {
  const paths = [...COMMON_SOURCES];
  for (const folder of folders) {
    const names = (await readdir(join(CODE_DIR, folder))).filter((name) => /(?<!\.test)\.ts$/.test(name));
    paths.push(...names.sort().map((name) => join(CODE_DIR, folder, name)));
  }
  return contentHash(...(await Promise.all(paths.map((path) => readFile(path)))));
}

async function encodeMp3(track: Signal): Promise<Buffer> {
  const encoder = await createMp3Encoder();
  encoder.configure({
    channels: 1,
    sampleRate: SAMPLE_RATE,
    outputSampleRate: SAMPLE_RATE,
    bitrate: KILOBITS_A_SECOND,
  });
  // The encoder reuses its buffer, so the first part is copied before the second is asked for.
  return Buffer.concat([Buffer.from(encoder.encode([track])), encoder.finalize()]);
}

async function bakeSprite(
  name: keyof AudioManifest,
  { output, cache }: typeof PROJECT_FOLDERS,
): Promise<Sprite<string>> {
  const { folders, render } = SPRITES[name];
  const { mp3, spans } = await cached(join(cache, name), await hashSources(folders), async () => {
    const { track, spans } = render();
    return { mp3: await encodeMp3(track), spans };
  });
  const file = `${name}.mp3`;
  await writeIfChanged(join(output, file), mp3);
  return { file, spans };
}

/** Synthesises the effects and the music to an MP3 each, with a manifest. Only one whose code changed is made again. */
export async function bakeAudio(folders = PROJECT_FOLDERS): Promise<void> {
  const manifest: AudioManifest = {
    effects: await bakeSprite('effects', folders),
    music: await bakeSprite('music', folders),
  };
  await writeIfChanged(join(folders.output, MANIFEST_FILE), Buffer.from(JSON.stringify(manifest)));
}
