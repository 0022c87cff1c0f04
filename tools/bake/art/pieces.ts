import type { Drawing } from '../../../src/packs/art/drawing.ts';
import { type DrawingPlan, planOf } from '../../../src/packs/art/plan.ts';
import type { Joint } from '../../../src/packs/art/rig.ts';
import { UNITS_PER_PX } from '../../../src/packs/art/svg.ts';
import type { ArtFrame, BackdropLayer, Rig, RigPart } from '../../../src/platform/art.ts';
import type { Point } from '../../../src/rules/geometry.ts';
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
import { tightened } from './tighten.ts';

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

/** Parts are trimmed to what they draw, so only `render` tells their sizes and the true height. */
export interface RigPlan {
  id: string;
  pack: string;
  hash: string;
  rig: Rig;
  render(): Promise<{ height: number; sprites: Sprite[] }>;
}

/** Everything that is baked from one drawing. */
export interface Pieces {
  sprites?: Sprite[];
  pictures?: Record<string, Image>;
  rig?: RigPlan;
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

function partOf(drawing: Drawing, { name, parent, pivot, solid }: Joint): RigPart {
  const frame = `${drawing.name}/${name}`;
  return { name, frame, silhouette: solid ? `${frame}_silhouette` : null, parent, pivot };
}

async function renderParts(drawing: Drawing, parts: RigPart[], density: number) {
  const sprites: { name: string; raster: Raster; pivot: Point }[] = [];
  const rasters: Raster[] = [];
  let height = 0;
  for (const { name, frame, silhouette, pivot } of parts) {
    const others = parts.map((part) => part.name).filter((other) => other !== name);
    const raster = await rasterisePart(drawing, density, others, `the part "${name}"`);
    rasters.push(raster);
    sprites.push({ name: frame, raster, pivot });
    if (silhouette) {
      sprites.push({ name: silhouette, raster: await silhouetteOf(raster), pivot });
      height = Math.max(height, -raster.top / density);
    }
  }
  return { sprites, rasters, height };
}

/** The picture fills the viewBox, which all layers share, so that they line up when stacked. */
async function heroPortrait(drawing: Drawing): Promise<Raster> {
  const figure = await rasterisePart(drawing, HERO_PORTRAIT_DENSITY, [], 'it');
  return stack([blankOf(drawing, HERO_PORTRAIT_DENSITY), figure], HERO_PORTRAIT_DENSITY);
}

function rigPieces(drawing: Drawing, { actor, density, joints }: DrawingPlan, { hash, keep }: RenderCache): Pieces {
  const rig = { height: -drawing.viewBox.y / UNITS_PER_PX, parts: joints.map((joint) => partOf(drawing, joint)) };
  const rendered = keep('parts', () => renderParts(drawing, rig.parts, density));
  async function render(): ReturnType<RigPlan['render']> {
    const { height, sprites } = await rendered();
    return {
      height,
      sprites: sprites.map(({ raster, ...sprite }) => ({ ...sprite, box: raster, hash, render: async () => raster })),
    };
  }
  const portrait = actor
    ? async () => stack((await rendered()).rasters, density)
    : keep('portrait', () => heroPortrait(drawing));
  return {
    rig: { id: actor ?? drawing.name, pack: drawing.name, hash, rig, render },
    pictures: { [actor ? `portraits/${actor}` : drawing.name]: { hash, render: portrait } },
  };
}

export function piecesOf(drawing: Drawing, cache: RenderCache): Pieces {
  const { name } = drawing;
  const plan = planOf(name, drawing);
  if (plan.joints.length > 0) return rigPieces(drawing, plan, cache);

  const { folder, density, isFrame, isPicture, scroll } = plan;
  const box = texelBox(drawing, density);
  const image = {
    hash: cache.hash,
    render: cache.keep('whole', async () => rasterise(await tightened(drawing, density), density)),
  };
  return {
    sprites: isFrame ? [{ ...image, name, box, pivot: { x: 0, y: 0 } }] : [],
    pictures: isPicture ? { [name]: image } : {},
    layers: folder === 'backdrop' ? { [name]: { ...logicalSize(box), scroll, box } } : {},
  };
}
