import type { ArtManifest, RigPack, Sheet } from '../../../src/platform/art.ts';
import { contentHash } from '../cache.ts';
import { once, type Plan } from '../output.ts';
import { checkFitsPage, packPages } from './atlas.ts';
import { packFinder } from './packs.ts';
import { type Image, logicalSize, type Pieces, type RigPlan, type Sprite } from './pieces.ts';
import type { TexelBox } from './raster.ts';

export const PAGES_FOLDER = 'pages/';

export interface Encoder {
  /** Of the code that lays out and encodes pages. */
  hash: string;
  encode(name: string, image: Image): () => Promise<Buffer>;
}

type Files = Map<string, () => Promise<Uint8Array>>;

const jsonOf = (value: unknown): Buffer => Buffer.from(JSON.stringify(value));

/** Pages come long after the manifest, and one of a newer build must not be cut up by an older one's. */
const hashed = (name: string, hash: string, ending: string): string => `${name}-${hash.slice(0, 8)}.${ending}`;

function framesOf(sprites: Sprite[]): ArtManifest['frames'] {
  return Object.fromEntries(sprites.map(({ name, box }) => [name, logicalSize(box)]));
}

/** A stand-alone picture, as a texture. */
function wholeSheet(name: string, { width, height, left, top }: Omit<TexelBox, 'density'>): Sheet {
  return { file: `${name}.webp`, cuts: { [name]: [0, 0, width, height, -left, -top] } };
}

function addPages(files: Files, pack: string, sprites: Sprite[], { encode }: Encoder): Sheet[] {
  return packPages(sprites).map(({ cuts, ...image }, index) => {
    const name = `${PAGES_FOLDER}${pack}-${index}`;
    const file = hashed(name, image.hash, 'webp');
    files.set(file, encode(name, image));
    return { file, cuts };
  });
}

/** Plans a rig's one page and its `RigPack`, without rendering it, and returns the latter's path. */
function addRig(files: Files, { id, pack, hash, render }: RigPlan, encoder: Encoder): string {
  const [name, version] = [`${PAGES_FOLDER}${pack}-0`, contentHash(hash, encoder.hash)];
  const [file, index] = [hashed(name, version, 'webp'), hashed(name, version, 'json')];
  const laidOut = once(async () => {
    const { height, sprites } = await render();
    sprites.forEach(checkFitsPage);
    const [page, ...more] = packPages(sprites);
    if (!page || more.length > 0) throw new Error(`${pack}.svg: its parts do not fit one page; lower its data-density`);
    const rigPack: RigPack = { rig: id, height, frames: framesOf(sprites), sheets: [{ file, cuts: page.cuts }] };
    return { page, rigPack };
  });
  files.set(file, encoder.encode(name, { hash, render: async () => (await laidOut()).page.render() }));
  files.set(index, async () => jsonOf((await laidOut()).rigPack));
  return index;
}

/** Every output file, by its path. Nothing is rendered until a file is asked for, and the manifest needs no rendering. */
export function assemble(drawings: Pieces[], encoder: Encoder): Plan {
  const sprites = drawings.flatMap((pieces) => pieces.sprites ?? []);
  const pictures = new Map(drawings.flatMap((pieces) => Object.entries(pieces.pictures ?? {})));
  const layers = drawings.flatMap((pieces) => Object.entries(pieces.layers ?? {}));
  const rigs = drawings.flatMap((pieces) => pieces.rig ?? []);
  const files: Files = new Map([...pictures].map(([name, image]) => [`${name}.webp`, encoder.encode(name, image)]));

  const packOf = packFinder([...pictures.keys()]);
  const members = new Map<string, Sprite[]>();
  for (const sprite of sprites) {
    const pack = packOf(sprite.name, sprite.box);
    members.set(pack, [...(members.get(pack) ?? []), sprite]);
  }
  const packs: ArtManifest['packs'] = {};
  for (const [pack, own] of members) {
    const isPicture = own[0]?.name === pack && pictures.has(pack);
    packs[pack] = isPicture ? own.map(({ name, box }) => wholeSheet(name, box)) : addPages(files, pack, own, encoder);
  }
  for (const [name, { box }] of layers) {
    const pack = packOf(name, box);
    packs[pack] = [...(packs[pack] ?? []), wholeSheet(name, { ...box, left: 0, top: 0 })];
  }

  const manifest: ArtManifest = {
    frames: framesOf(sprites),
    rigs: Object.fromEntries(rigs.map(({ id, rig }) => [id, rig])),
    layers: Object.fromEntries(layers.map(([name, { box, ...layer }]) => [name, layer])),
    packs,
    rigFiles: Object.fromEntries(rigs.map((rig) => [rig.pack, addRig(files, rig, encoder)])),
  };
  return files.set('manifest.json', async () => jsonOf(manifest));
}
