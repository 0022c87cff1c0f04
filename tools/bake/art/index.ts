import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import pLimit from 'p-limit';
import sharp from 'sharp';
import { filesIn } from '../../files.ts';
import { ROOT } from '../../root.ts';
import { CACHE_DIR, cached, contentHash } from '../cache.ts';
import { once, type Plan } from '../output.ts';
import { assemble, type Encoder } from './assemble.ts';
import { checkFitsPage } from './atlas.ts';
import { loadDrawing, type Sources } from './drawing.ts';
import { miniaturesOf } from './miniatures.ts';
import { type Pieces, piecesOf, type RenderCache } from './pieces.ts';
import { encodeWebp } from './webp.ts';

interface Folders {
  source: string;
  cache: string;
}

const CODE_DIR = join(ROOT, 'tools/bake/art');
const PROJECT_FOLDERS: Folders = { source: join(ROOT, 'public/assets/art'), cache: join(CACHE_DIR, 'art') };

/** The code that shapes each step. What `drawing` and `filters` do is in the markup, which is hashed itself. */
const RENDERER = ['pieces', 'raster', 'rig', 'svg', 'tighten'];
const ENCODER = ['atlas', 'webp'];

/** Sharp shares Node's threads with the reading of files, so the dev server would wait behind a long queue of renders. */
const inTurn = pLimit(availableParallelism());

/** Each version of the code has a folder, so that checkouts that share a cache do not undo each other's work. */
function cacheFile({ cache }: Folders, codeHash: string, name: string): string {
  return join(cache, codeHash.slice(0, 8), name);
}

/** The text of each file with this ending, by its path without the ending. */
async function readTexts(folder: string, ending: string): Promise<Sources> {
  const read = async (path: string) =>
    [path.slice(0, -ending.length), await readFile(join(folder, path), 'utf8')] as const;
  return new Map(
    await Promise.all(
      filesIn(folder)
        .filter((path) => path.endsWith(ending))
        .map(read),
    ),
  );
}

/** What is rendered has the filters and other drawings put in, so its lines are not the file's. */
async function xmlFaultIn(source = ''): Promise<string | undefined> {
  const fault = await sharp(Buffer.from(source))
    .metadata()
    .then(() => '', String);
  const [, place, cause] = /on (line \d+ column \d+) of data: (.*)/.exec(fault) ?? [];
  return place && `${place}: ${cause}`;
}

/** A fault is told of the file `of`, from which it is made. */
function planDrawing(
  name: string,
  sources: Sources,
  folders: Folders,
  rendererHash: string,
  of = name,
): Promise<Pieces> {
  const file = `${join(folders.source, of)}.svg`;
  async function namingFaults<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (cause) {
      const message = cause instanceof Error ? cause.message : String(cause);
      if (message.startsWith(file)) throw cause;
      throw new Error(`${file}: ${(await xmlFaultIn(sources.get(of))) ?? message}`, { cause });
    }
  }
  return namingFaults(async () => {
    const drawing = loadDrawing(name, sources);
    const hash = contentHash(rendererHash, JSON.stringify(drawing));
    const keep: RenderCache['keep'] = (step, render) =>
      once(() =>
        namingFaults(() => cached(cacheFile(folders, rendererHash, `${name}.${step}`), hash, () => inTurn(render))),
      );
    const pieces = piecesOf(drawing, { hash, keep });
    pieces.sprites?.forEach(checkFitsPage);
    return pieces;
  });
}

/** Plans the SVG art's atlas pages, manifest and stand-alone pictures. Each step is redone only for what changed. */
export async function planArt(folders: Folders = PROJECT_FOLDERS): Promise<Plan> {
  const [sources, code] = await Promise.all([readTexts(folders.source, '.svg'), readTexts(CODE_DIR, '.ts')]);
  const hashOf = (files: string[]): string =>
    contentHash(JSON.stringify(sharp.versions), ...files.map((file) => code.get(file) ?? ''));
  const [rendererHash, encoderHash] = [hashOf(RENDERER), hashOf(ENCODER)];
  const encode: Encoder['encode'] = (name, { hash, render }) =>
    once(() =>
      cached(cacheFile(folders, contentHash(rendererHash, encoderHash), name), hash, async () =>
        encodeWebp(name, await render()),
      ),
    );
  const drawings = [
    ...[...sources.keys()].map((name) => planDrawing(name, sources, folders, rendererHash)),
    ...miniaturesOf(sources).map(({ name, of, text }) =>
      planDrawing(name, new Map(sources).set(name, text), folders, rendererHash, of),
    ),
  ];
  return assemble(await Promise.all(drawings), { encode, hash: encoderHash });
}
