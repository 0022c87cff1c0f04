import { fork } from 'node:child_process';
import { readdir, readFile } from 'node:fs/promises';
import { availableParallelism, constants, setPriority } from 'node:os';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { type AudioManifest, MANIFEST_FILE, type Sprite } from '../../../src/platform/audio/manifest.ts';
import { ROOT } from '../../root.ts';
import { CACHE_DIR, cached, contentHash } from '../cache.ts';
import { once, type Plan } from '../output.ts';
import { silenceOf } from './music/perform.ts';
import { MUSIC, pieceNames, readPiece } from './music/pieces.ts';
import type { Rendered } from './render.ts';
import { layOutLoops } from './sprite.ts';

const CODE_DIR = join(ROOT, 'tools/bake/audio');

/** What shapes every file, from outside this folder as well as in it. */
const COMMON_SOURCES = [
  ...['render.ts', 'sprite.ts', 'encode.ts'].map((path) => join(CODE_DIR, path)),
  ...['src/rules/rng.ts', 'src/rules/hash.ts', 'node_modules/wasm-media-encoders/package.json'].map((path) =>
    join(ROOT, path),
  ),
];

/** A browser takes the first that it can decode. */
const FORMATS = ['ogg', 'mp3'];

async function sourcesIn(...folders: string[]): Promise<string[]> {
  const paths: string[] = [];
  for (const folder of folders) {
    const names = (await readdir(join(CODE_DIR, folder))).filter((name) => /(?<!\.test)\.ts$/.test(name));
    paths.push(...names.sort().map((name) => join(CODE_DIR, folder, name)));
  }
  return paths;
}

/** Synthesis and encoding never yield, so they get a process of their own. */
function renderApart(name: string): Promise<Rendered> {
  return new Promise((resolve, reject) => {
    const child = fork(join(CODE_DIR, 'render.ts'), [name], {
      cwd: ROOT,
      execArgv: ['--import', 'tsx'],
      serialization: 'advanced',
    });
    // A first fight can begin before its sound, but not before its art.
    if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
    child
      .on('message', (rendered: Rendered) => resolve(rendered))
      .on('error', reject)
      .on('close', () => reject(new Error(`The sound "${name}" could not be made.`)));
  });
}

/** Plans the effects and each piece of music, with a manifest. Only one whose code or score changed is made again. */
export async function planAudio(cache = join(CACHE_DIR, 'audio')): Promise<Plan> {
  const plan = new Map<string, () => Promise<Uint8Array>>();
  const inTurn = pLimit(availableParallelism());

  function add(name: string, sources: string[]) {
    const render = once(async () => {
      const code = await Promise.all([...COMMON_SOURCES, ...sources].map((path) => readFile(path)));
      return cached(join(cache, `${name}.rendered`), contentHash(...code), () => inTurn(renderApart, name));
    });
    for (const format of FORMATS)
      plan.set(`${name}.${format}`, async () => (await render()).encoded[format] ?? Buffer.of());
    return { files: FORMATS.map((format) => `${name}.${format}`), render };
  }

  const effects = add('effects', await sourcesIn('synth', 'recipes'));
  const players = await sourcesIn('synth', 'music');
  const music: Record<string, Sprite<string>> = {};
  for (const name of pieceNames()) {
    const { files } = add(name, [...players, join(ROOT, MUSIC, `${name}.json`)]);
    music[name] = { files, spans: layOutLoops(silenceOf(readPiece(name))).spans };
  }
  return plan.set(MANIFEST_FILE, async () => {
    const manifest: AudioManifest = { effects: { files: effects.files, spans: (await effects.render()).spans }, music };
    return Buffer.from(JSON.stringify(manifest));
  });
}
