import { type ArtManifest, COMMON_PACK, type Sheet } from '../../../src/platform/art.ts';
import type { Plan } from '../output.ts';
import { packPages } from './atlas.ts';
import { type Image, logicalSize, type Pieces } from './pieces.ts';

export const PAGES_FOLDER = 'pages/';

export type Encode = (name: string, image: Image) => () => Promise<Buffer>;

/** Every output file, by its path. A folder that has a backdrop is a region, and what is in it is a pack. */
export function assemble(drawings: Pieces[], encode: Encode): Plan {
  const sprites = drawings.flatMap((pieces) => pieces.sprites ?? []);
  const pictures = drawings.flatMap((pieces) => Object.entries(pieces.pictures ?? {}));
  const layers = drawings.flatMap((pieces) => Object.entries(pieces.layers ?? {}));
  const regions = [...new Set(layers.map(([name]) => name.replace(/\/backdrop\/.*/, '')))].sort();
  // The last, since one region's folder may lie inside another's.
  const packOf = (name: string): string => regions.findLast((region) => name.startsWith(`${region}/`)) ?? COMMON_PACK;
  const files = new Map(pictures.map(([name, image]) => [`${name}.webp`, encode(name, image)]));

  function sheetsOf(pack: string): Sheet[] {
    const pages = packPages(sprites.filter(({ name }) => packOf(name) === pack)).map(({ cuts, ...image }, index) => {
      const name = `${PAGES_FOLDER}${pack}-${index}`;
      // Pages come long after the manifest, and one of a newer build must not be cut up by an older one's.
      const file = `${name}-${image.hash.slice(0, 8)}.webp`;
      files.set(file, encode(name, image));
      return { file, cuts };
    });
    const backdrop = layers
      .filter(([name]) => packOf(name) === pack)
      .map(
        ([name, { box }]): Sheet => ({ file: `${name}.webp`, cuts: { [name]: [0, 0, box.width, box.height, 0, 0] } }),
      );
    return [...pages, ...backdrop];
  }

  const manifest: ArtManifest = {
    frames: Object.fromEntries(sprites.map(({ name, box }) => [name, logicalSize(box)])),
    rigs: Object.assign({}, ...drawings.map((pieces) => pieces.rigs)),
    layers: Object.fromEntries(layers.map(([name, { box, ...layer }]) => [name, layer])),
    packs: Object.fromEntries([COMMON_PACK, ...regions].map((pack) => [pack, sheetsOf(pack)])),
  };
  return files.set('manifest.json', async () => Buffer.from(JSON.stringify(manifest)));
}
