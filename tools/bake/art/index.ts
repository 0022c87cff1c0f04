import { readdir, readFile, rm } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { ART_URL, type ArtManifest } from '../../../src/platform/art.ts';
import { CACHE_DIR, cached, contentHash, writeIfChanged } from '../cache.ts';
import { checkFitsPage, packAtlas } from './atlas.ts';
import { loadDrawing, type Sources } from './drawing.ts';
import { bakePieces, logicalSize, type Pieces } from './pieces.ts';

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

async function listFiles(folder: string, ending: string): Promise<string[]> {
  const paths = await readdir(folder, { recursive: true });
  return paths
    .filter((path) => path.endsWith(ending))
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
}

/** The text of each file with this ending, by its path without the ending. */
async function readTexts(folder: string, ending: string): Promise<Sources> {
  const read = async (path: string) =>
    [path.slice(0, -ending.length), await readFile(join(folder, path), 'utf8')] as const;
  return new Map(await Promise.all((await listFiles(folder, ending)).map(read)));
}

async function bakeSource(name: string, sources: Sources, folders: Folders, bakerHash: string): Promise<Pieces> {
  try {
    const drawing = loadDrawing(name, sources);
    const inputHash = contentHash(bakerHash, JSON.stringify(drawing));
    const pieces = await cached(join(folders.cache, `${name}.pieces`), inputHash, () => bakePieces(drawing));
    pieces.sprites?.forEach(checkFitsPage);
    return pieces;
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`${join(folders.source, name)}.svg: ${reason}`, { cause });
  }
}

/** Every output file, by its path. */
async function assemble(baked: Pieces[]): Promise<Record<string, Buffer>> {
  const sprites = baked.flatMap((pieces) => pieces.sprites ?? []);
  const pictures = baked.flatMap((pieces) => Object.entries(pieces.pictures ?? {}));
  const manifest: ArtManifest = {
    frames: Object.fromEntries(sprites.map(({ name, raster }) => [name, logicalSize(raster)])),
    rigs: Object.assign({}, ...baked.map((pieces) => pieces.rigs)),
    layers: Object.assign({}, ...baked.map((pieces) => pieces.layers)),
  };
  return {
    ...Object.fromEntries(pictures.map(([name, bytes]) => [`${name}.webp`, bytes])),
    ...(await packAtlas(sprites)),
    'manifest.json': Buffer.from(JSON.stringify(manifest)),
  };
}

/** Bakes the SVG art to an atlas, a manifest and stand-alone pictures, rendering only the drawings that changed. */
export async function bakeArt(folders: Folders = PROJECT_FOLDERS): Promise<void> {
  const [sources, code] = await Promise.all([readTexts(folders.source, '.svg'), readTexts(CODE_DIR, '.ts')]);
  const bakerHash = contentHash(JSON.stringify(sharp.versions), ...code.values());
  const files = await cached(join(folders.cache, 'output'), contentHash(bakerHash, ...[...sources].flat()), async () =>
    assemble(await Promise.all([...sources.keys()].map((name) => bakeSource(name, sources, folders, bakerHash)))),
  );
  await Promise.all(Object.entries(files).map(([path, bytes]) => writeIfChanged(join(folders.output, path), bytes)));
  const stale = (await listFiles(folders.output, '.webp')).filter((path) => !(path in files));
  await Promise.all(stale.map((path) => rm(join(folders.output, path), { force: true })));
}
