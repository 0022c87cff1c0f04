import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import pLimit from 'p-limit';
import sharp from 'sharp';
import { loadDrawing, type Sources } from '../../../src/packs/art/drawing.ts';
import { messageOf } from '../../../src/rules/errors.ts';
import { filesIn } from '../../files.ts';
import { ROOT } from '../../root.ts';
import { CACHE_DIR, cached, contentHash } from '../cache.ts';
import { once, type Plan } from '../output.ts';
import { assemble, type Encoder } from './assemble.ts';
import { checkFitsPage } from './atlas.ts';
import { miniaturesOf } from './miniatures.ts';
import { type Pieces, piecesOf, type RenderCache } from './pieces.ts';
import { encodeWebp } from './webp.ts';

interface Folders {
  source: string;
  cache: string;
}

const PROJECT_FOLDERS: Folders = { source: join(ROOT, 'public/assets/art'), cache: join(CACHE_DIR, 'art') };

/** The code that shapes each step. What `drawing` and `filters` do is in the markup, which is hashed itself. */
const RENDERER = [
  'src/packs/art/plan.ts',
  'src/packs/art/rig.ts',
  'src/packs/art/svg.ts',
  'tools/bake/art/pieces.ts',
  'tools/bake/art/raster.ts',
  'tools/bake/art/tighten.ts',
];
const ENCODER = ['src/packs/art/layout.ts', 'tools/bake/art/atlas.ts', 'tools/bake/art/webp.ts'];

/** Sharp shares Node's threads with the reading of files, so the dev server would wait behind a long queue of renders. */
const inTurn = pLimit(availableParallelism());

/** Each version of the code has a folder, so that checkouts that share a cache do not undo each other's work. */
function cacheFile({ cache }: Folders, codeHash: string, name: string): string {
  return join(cache, codeHash.slice(0, 8), name);
}

function hashOfCode(files: readonly string[]): string {
  return contentHash(JSON.stringify(sharp.versions), ...files.map((file) => readFileSync(join(ROOT, file))));
}

async function readDrawings(folder: string): Promise<Sources> {
  const paths = filesIn(folder).filter((path) => path.endsWith('.svg'));
  const read = async (path: string) =>
    [path.slice(0, -'.svg'.length), await readFile(join(folder, path), 'utf8')] as const;
  return new Map(await Promise.all(paths.map(read)));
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
      const message = messageOf(cause);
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
  const sources = await readDrawings(folders.source);
  const [rendererHash, encoderHash] = [hashOfCode(RENDERER), hashOfCode(ENCODER)];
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
