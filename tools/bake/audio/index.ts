import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  AUDIO_URL,
  type AudioManifest,
  MANIFEST_FILE,
  PIECE_NAMES,
  type Sprite,
} from '../../../src/platform/audio/manifest.ts';
import { CACHE_DIR, cached, contentHash, writeIfChanged } from '../cache.ts';
import { encodeMp3, encodeOgg } from './encode.ts';
import { perform } from './music/perform.ts';
import { PIECES } from './music/pieces/index.ts';
import { renderEffects } from './recipes/index.ts';
import { type Layout, layOutEffects, layOutLoops } from './sprite.ts';

const CODE_DIR = fileURLToPath(new URL('.', import.meta.url));
const ROOT = join(CODE_DIR, '../../..');
const PROJECT_FOLDERS = { output: join(ROOT, 'public', AUDIO_URL), cache: join(CACHE_DIR, 'audio') };

/** What shapes every file, from outside this folder as well as in it. */
const COMMON_SOURCES = [
  ...['index.ts', 'sprite.ts', 'encode.ts'].map((path) => join(CODE_DIR, path)),
  ...['src/rules/rng.ts', 'src/rules/hash.ts', 'node_modules/wasm-media-encoders/package.json'].map((path) =>
    join(ROOT, path),
  ),
];

async function sourcesIn(...folders: string[]): Promise<string[]> {
  const paths: string[] = [];
  for (const folder of folders) {
    const names = (await readdir(join(CODE_DIR, folder))).filter((name) => /(?<!\.test)\.ts$/.test(name));
    paths.push(...names.sort().map((name) => join(CODE_DIR, folder, name)));
  }
  return paths;
}

const ENCODERS = { ogg: encodeOgg, mp3: encodeMp3 };
type Format = keyof typeof ENCODERS;

/** Synthesises the effects and each piece of music, with a manifest. Only one whose code changed is made again. */
export async function bakeAudio({ output, cache } = PROJECT_FOLDERS): Promise<void> {
  async function bake(
    name: string,
    formats: Format[],
    sources: string[],
    render: () => Layout[],
  ): Promise<Sprite<string>> {
    const code = await Promise.all([...COMMON_SOURCES, ...sources].map((path) => readFile(path)));
    const { files, spans } = await cached(join(cache, `${name}.files`), contentHash(...code), async () => {
      const channels = render();
      const tracks = channels.map(({ track }) => track);
      const encode = async (format: Format) => ({ file: `${name}.${format}`, bytes: await ENCODERS[format](tracks) });
      return { files: await Promise.all(formats.map(encode)), spans: channels[0]?.spans ?? {} };
    });
    for (const { file, bytes } of files) await writeIfChanged(join(output, file), bytes);
    return { files: files.map(({ file }) => file), spans };
  }

  const effects = await bake('effects', ['mp3'], await sourcesIn('synth', 'recipes'), () => [
    layOutEffects(renderEffects()),
  ]);
  const music: Record<string, Sprite<string>> = {};
  for (const name of PIECE_NAMES) {
    const sources = [...(await sourcesIn('synth', 'music')), join(CODE_DIR, 'music/pieces', `${name}.ts`)];
    music[name] = await bake(name, ['ogg', 'mp3'], sources, () => {
      const { theme, drive } = perform(PIECES[name]);
      return ([0, 1] as const).map((ear) => layOutLoops({ theme: theme[ear], drive: drive[ear] }));
    });
  }
  const manifest: AudioManifest = { effects, music };
  await writeIfChanged(join(output, MANIFEST_FILE), Buffer.from(JSON.stringify(manifest)));
}
