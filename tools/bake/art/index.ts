import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { ART_URL } from '../../../src/platform/art.ts';
import { filesIn } from '../../files.ts';
import { CACHE_DIR, cached, contentHash, writeIfChanged } from '../cache.ts';
import { assemble, type Encode } from './assemble.ts';
import { checkFitsPage } from './atlas.ts';
import { loadDrawing, type Sources } from './drawing.ts';
import { bakePieces, type Pieces } from './pieces.ts';
import { encodeWebp } from './webp.ts';

interface Folders {
  source: string;
  output: string;
  cache: string;
}

const CODE_DIR = fileURLToPath(new URL('.', import.meta.url));
const PUBLIC_DIR = join(CODE_DIR, '../../../public');
const PROJECT_FOLDERS: Folders = {
  source: join(PUBLIC_DIR, 'assets/art'),
  output: join(PUBLIC_DIR, ART_URL),
  cache: join(CACHE_DIR, 'art'),
};

/** The code that shapes each step. What `drawing` and `filters` do is in the markup, which is hashed itself. */
const RENDERER = ['pieces', 'raster', 'rig', 'svg'];
const ENCODER = ['webp'];
const ASSEMBLER = ['index', 'assemble', 'atlas', 'drawing', 'filters'];

function listFiles(folder: string, ending: string): string[] {
  return filesIn(folder).filter((path) => path.endsWith(ending));
}

/** The text of each file with this ending, by its path without the ending. */
async function readTexts(folder: string, ending: string): Promise<Sources> {
  const read = async (path: string) =>
    [path.slice(0, -ending.length), await readFile(join(folder, path), 'utf8')] as const;
  return new Map(await Promise.all(listFiles(folder, ending).map(read)));
}

/** What is rendered has the filters and other drawings put in, so its lines are not the file's. */
async function xmlFaultIn(source = ''): Promise<string | undefined> {
  const fault = await sharp(Buffer.from(source))
    .metadata()
    .then(() => '', String);
  const [, place, cause] = /on (line \d+ column \d+) of data: (.*)/.exec(fault) ?? [];
  return place && `${place}: ${cause}`;
}

async function bakeSource(name: string, sources: Sources, folders: Folders, rendererHash: string): Promise<Pieces> {
  try {
    const drawing = loadDrawing(name, sources);
    const inputHash = contentHash(rendererHash, JSON.stringify(drawing));
    const pieces = await cached(join(folders.cache, 'rasters', name), inputHash, () => bakePieces(drawing));
    pieces.sprites?.forEach(checkFitsPage);
    return pieces;
  } catch (cause) {
    const reason = (await xmlFaultIn(sources.get(name))) ?? (cause instanceof Error ? cause.message : String(cause));
    throw new Error(`${join(folders.source, name)}.svg: ${reason}`, { cause });
  }
}

/** Bakes the SVG art to atlas pages, a manifest and stand-alone pictures. Each step is redone only for what changed. */
export async function bakeArt(folders: Folders = PROJECT_FOLDERS): Promise<void> {
  const [sources, code] = await Promise.all([readTexts(folders.source, '.svg'), readTexts(CODE_DIR, '.ts')]);
  const hashOf = (files: string[]): string =>
    contentHash(JSON.stringify(sharp.versions), ...files.map((file) => code.get(file) ?? ''));
  const [rendererHash, encoderHash] = [hashOf(RENDERER), hashOf(ENCODER)];
  const encode: Encode = (name, raster) =>
    cached(join(folders.cache, 'webp', name), contentHash(encoderHash, `${raster.width}`, raster.pixels), () =>
      encodeWebp(name, raster),
    );
  const wholeHash = contentHash(hashOf([...RENDERER, ...ENCODER, ...ASSEMBLER]), ...[...sources].flat());
  const files = await cached(join(folders.cache, 'files'), wholeHash, async () => {
    const baked = await Promise.all(
      [...sources.keys()].map((name) => bakeSource(name, sources, folders, rendererHash)),
    );
    return assemble(baked, encode);
  });
  await Promise.all(Object.entries(files).map(([path, bytes]) => writeIfChanged(join(folders.output, path), bytes)));
  const written = ['.webp', '.json'].flatMap((ending) => listFiles(folders.output, ending));
  const stale = written.filter((path) => !(path in files));
  await Promise.all(stale.map((path) => rm(join(folders.output, path), { force: true })));
}
