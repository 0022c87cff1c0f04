import { type ArtManifest, COMMON_PACK, type Sheet } from '../../../src/platform/art.ts';
import { contentHash } from '../cache.ts';
import { packPages } from './atlas.ts';
import { logicalSize, type Pieces } from './pieces.ts';
import type { Raster } from './raster.ts';

export const PAGES_FOLDER = 'pages/';

export type Encode = (name: string, raster: Raster) => Promise<Buffer>;

/** Every output file, by its path. A folder that has a backdrop is a region, and what is in it is a pack. */
export async function assemble(baked: Pieces[], encode: Encode): Promise<Record<string, Buffer>> {
  const sprites = baked.flatMap((pieces) => pieces.sprites ?? []);
  const pictures = baked.flatMap((pieces) => Object.entries(pieces.pictures ?? {}));
  const layers: ArtManifest['layers'] = Object.assign({}, ...baked.map((pieces) => pieces.layers));
  const regions = [...new Set(Object.keys(layers).map((name) => name.replace(/\/backdrop\/.*/, '')))].sort();
  // The last, since one region's folder may lie inside another's.
  const packOf = (name: string): string => regions.findLast((region) => name.startsWith(`${region}/`)) ?? COMMON_PACK;
  const files: Record<string, Buffer> = {};

  async function writePicture(name: string, raster: Raster): Promise<Sheet> {
    const [file, bytes] = [`${name}.webp`, await encode(name, raster)];
    files[file] = bytes;
    return { file, bytes: bytes.length, cuts: { [name]: [0, 0, raster.width, raster.height, 0, 0] } };
  }

  async function writePage(name: string, raster: Raster, cuts: Sheet['cuts']): Promise<Sheet> {
    const bytes = await encode(name, raster);
    // Pages come long after the manifest, and one of a newer build must not be cut up by an older one's.
    const file = `${name}-${contentHash(bytes).slice(0, 8)}.webp`;
    files[file] = bytes;
    return { file, bytes: bytes.length, cuts };
  }

  async function writePack(pack: string): Promise<[string, Sheet[]]> {
    const pages = packPages(sprites.filter(({ name }) => packOf(name) === pack));
    const backdrop = pictures.filter(([name]) => name in layers && packOf(name) === pack);
    const sheets = await Promise.all([
      ...pages.map(({ raster, cuts }, index) => writePage(`${PAGES_FOLDER}${pack}-${index}`, raster, cuts)),
      ...backdrop.map(([name, raster]) => writePicture(name, raster)),
    ]);
    return [pack, sheets];
  }

  await Promise.all(pictures.map(([name, raster]) => name in layers || writePicture(name, raster)));
  const manifest: ArtManifest = {
    frames: Object.fromEntries(sprites.map(({ name, raster }) => [name, logicalSize(raster)])),
    rigs: Object.assign({}, ...baked.map((pieces) => pieces.rigs)),
    layers,
    packs: Object.fromEntries(await Promise.all([COMMON_PACK, ...regions].map(writePack))),
  };
  return { ...files, 'manifest.json': Buffer.from(JSON.stringify(manifest)) };
}
