import type { ArtFrame, BackdropLayer, Point, Rig, RigPart } from '../../../src/platform/art.ts';
import type { Drawing } from './drawing.ts';
import { blankOf, type Raster, rasterise, rasterisePart, silhouetteOf, stack } from './raster.ts';
import { checkWholeActor, type Joint, parseJoints } from './rig.ts';
import { numberIn } from './svg.ts';

const DEFAULT_DENSITY = 4;
/** Hero creation shows the figure several times larger than play does. */
const HERO_PORTRAIT_DENSITY = 6;

export interface Sprite {
  name: string;
  raster: Raster;
  /** In px from the drawing's (0, 0). */
  pivot: Point;
}

/** Everything that is baked from one drawing. */
export interface Pieces {
  sprites?: Sprite[];
  pictures?: Record<string, Raster>;
  rigs?: Record<string, Rig>;
  layers?: Record<string, BackdropLayer>;
}

export function logicalSize({ width, height, density }: Raster): ArtFrame {
  return { width: width / density, height: height / density, scale: 1 / density };
}

async function bakeParts(drawing: Drawing, joints: Joint[], density: number) {
  const sprites: Sprite[] = [];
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

async function actorPieces(drawing: Drawing, id: string, density: number): Promise<Pieces> {
  const joints = parseJoints(drawing.body);
  checkWholeActor(joints);
  const { sprites, rasters, rig } = await bakeParts(drawing, joints, density);
  const portrait = await stack(rasters, density);
  return { sprites, rigs: { [id]: rig }, pictures: { [`portraits/${id}`]: portrait } };
}

/** The picture fills the viewBox, which all layers share, so that they line up when stacked. */
async function heroLayerPieces(drawing: Drawing, density: number): Promise<Pieces> {
  const { name } = drawing;
  const { sprites, rig } = await bakeParts(drawing, parseJoints(drawing.body), density);
  const figure = await rasterisePart(drawing, HERO_PORTRAIT_DENSITY, [], 'it');
  const portrait = await stack([blankOf(drawing, HERO_PORTRAIT_DENSITY), figure], HERO_PORTRAIT_DENSITY);
  return { sprites, rigs: { [name]: rig }, pictures: { [name]: portrait } };
}

/** The folder that holds a drawing decides what is made of it. */
export async function bakePieces(drawing: Drawing): Promise<Pieces> {
  const { name, attributes } = drawing;
  const [id = name, folder] = name.split('/').reverse();
  const density = numberIn(attributes, 'data-density', DEFAULT_DENSITY);
  if (density <= 0) throw new Error(`data-density must be above 0, not ${density}`);
  if (folder === 'actors') return actorPieces(drawing, id, density);
  if (/^(heroes|held)\//.test(name)) return heroLayerPieces(drawing, density);

  const raster = await rasterise(drawing, density);
  const sprites = [{ name, raster, pivot: { x: 0, y: 0 } }];
  switch (folder) {
    case 'cards':
    case 'events':
      return { pictures: { [name]: raster } };
    case 'backdrop': {
      const layer = { ...logicalSize(raster), scroll: numberIn(attributes, 'data-scroll', 1) };
      return { pictures: { [name]: raster }, layers: { [name]: layer } };
    }
    case 'icons':
    case 'items':
    case 'relics':
    case 'potions':
      return { sprites, pictures: { [name]: raster } };
    default:
      return { sprites };
  }
}
