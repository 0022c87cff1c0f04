import type { ArtFrame, BackdropLayer, Point, Rig, RigPart } from '../../../src/platform/art.ts';
import type { Drawing } from './drawing.ts';
import {
  blankOf,
  type Raster,
  rasterise,
  rasterisePart,
  silhouetteOf,
  stack,
  type TexelBox,
  texelBox,
} from './raster.ts';
import { checkWholeActor, type Joint, parseJoints } from './rig.ts';
import { numberIn } from './svg.ts';
import { tightened } from './tighten.ts';

const DEFAULT_DENSITY = 4;
/** Hero creation shows the figure several times larger than play does. */
const HERO_PORTRAIT_DENSITY = 6;

/** An image that is rendered only when it is needed. `hash` is of all that shapes it. */
export interface Image {
  hash: string;
  render(): Promise<Raster>;
}

export interface Sprite extends Image {
  name: string;
  box: TexelBox;
  /** In px from the drawing's (0, 0). */
  pivot: Point;
}

/** Everything that is baked from one drawing. */
export interface Pieces {
  sprites?: Sprite[];
  pictures?: Record<string, Image>;
  rigs?: Record<string, Rig>;
  layers?: Record<string, BackdropLayer & { box: TexelBox }>;
}

/** One drawing's renders, each done once and kept under its step's name. */
export interface RenderCache {
  hash: string;
  keep<Result>(step: string, render: () => Promise<Result>): () => Promise<Result>;
}

export function logicalSize({ width, height, density }: TexelBox): ArtFrame {
  return { width: width / density, height: height / density, scale: 1 / density };
}

async function renderParts(drawing: Drawing, joints: Joint[], density: number) {
  const sprites: { name: string; raster: Raster; pivot: Point }[] = [];
  const parts: RigPart[] = [];
  const rasters: Raster[] = [];
  let height = 0;
  for (const { name, parent, pivot, solid } of joints) {
    const others = joints.map((joint) => joint.name).filter((other) => other !== name);
    const raster = await rasterisePart(drawing, density, others, `the part "${name}"`);
    const frame = `${drawing.name}/${name}`;
    const silhouette = solid ? `${frame}_silhouette` : null;
    rasters.push(raster);
    sprites.push({ name: frame, raster, pivot });
    if (silhouette) {
      sprites.push({ name: silhouette, raster: await silhouetteOf(raster), pivot });
      height = Math.max(height, -raster.top / density);
    }
    parts.push({ name, frame, silhouette, parent, pivot });
  }
  return { sprites, rasters, rig: { height, parts } };
}

/** The picture fills the viewBox, which all layers share, so that they line up when stacked. */
async function heroPortrait(drawing: Drawing): Promise<Raster> {
  const figure = await rasterisePart(drawing, HERO_PORTRAIT_DENSITY, [], 'it');
  return stack([blankOf(drawing, HERO_PORTRAIT_DENSITY), figure], HERO_PORTRAIT_DENSITY);
}

/** Parts are trimmed to what they draw, so only rendering them tells their sizes. */
async function rigPieces(
  drawing: Drawing,
  density: number,
  actor: string | null,
  { hash, keep }: RenderCache,
): Promise<Pieces> {
  const { sprites, rasters, rig } = await keep('parts', () => {
    const joints = parseJoints(drawing.body);
    if (actor) checkWholeActor(joints);
    return renderParts(drawing, joints, density);
  })();
  const render = keep('portrait', () => (actor ? stack(rasters, density) : heroPortrait(drawing)));
  return {
    sprites: sprites.map(({ name, raster, pivot }) => ({ name, box: raster, pivot, hash, render: async () => raster })),
    rigs: { [actor ?? drawing.name]: rig },
    pictures: { [actor ? `portraits/${actor}` : drawing.name]: { hash, render } },
  };
}

/** The folder that holds a drawing decides what is made of it. */
export async function piecesOf(drawing: Drawing, cache: RenderCache): Promise<Pieces> {
  const { name, attributes } = drawing;
  const [id = name, folder] = name.split('/').reverse();
  const density = numberIn(attributes, 'data-density', DEFAULT_DENSITY);
  if (density <= 0) throw new Error(`data-density must be above 0, not ${density}`);
  if (folder === 'actors') return rigPieces(drawing, density, id, cache);
  if (/^(heroes|held)\//.test(name)) return rigPieces(drawing, density, null, cache);

  const box = texelBox(drawing, density);
  const image = {
    hash: cache.hash,
    render: cache.keep('whole', async () => rasterise(await tightened(drawing, density), density)),
  };
  const sprites = [{ ...image, name, box, pivot: { x: 0, y: 0 } }];
  const pictures = { [name]: image };
  switch (folder) {
    case 'cards':
    case 'events':
      return { pictures };
    case 'backdrop':
      return {
        pictures,
        layers: { [name]: { ...logicalSize(box), scroll: numberIn(attributes, 'data-scroll', 1), box } },
      };
    case 'icons':
    case 'items':
    case 'relics':
    case 'potions':
      return { sprites, pictures };
    default:
      return { sprites };
  }
}
