/** What is made of a drawing: by the bake for the game's own, and by the page for a pack's. */
import { checkWholeActor, parseJoints } from './rig.ts';
import { type Box, numberIn, type Svg, UNITS_PER_PX } from './svg.ts';

const DEFAULT_DENSITY = 4;
/** How far a silhouette reaches past its part, in px. */
export const SILHOUETTE_REACH = 2.5;
export const PAGE_SIZE = 2048;
/** Edge texels are repeated this far, so that tiles show no seam even two mipmap levels down. */
export const EXTRUSION = 4;

/** A picture is for the page, and a frame for the canvas. Any other folder holds only frames. */
const ONLY_PICTURES = ['cards', 'events', 'faces', 'story', 'backdrop'];
const PICTURES_AND_FRAMES = ['icons', 'items', 'relics', 'potions'];

/** In texels from the drawing's (0, 0). */
export function inTexels({ x, y, width, height }: Box, density: number): Box {
  const texels = (units: number): number => Math.round((units * density) / UNITS_PER_PX);
  return { x: texels(x), y: texels(y), width: Math.max(1, texels(width)), height: Math.max(1, texels(height)) };
}

/** Its folder decides. One with `joints` is a rig. */
export function planOf(name: string, { attributes, viewBox, body }: Svg) {
  const [id = name, folder = ''] = name.split('/').reverse();
  const density = numberIn(attributes, 'data-density', DEFAULT_DENSITY);
  if (density <= 0) throw new Error(`data-density must be above 0, not ${density}`);
  const actor = folder === 'actors' ? id : null;
  const joints = actor || /^(heroes|held)\//.test(name) ? parseJoints(body) : [];
  if (actor) checkWholeActor(joints);
  return {
    folder,
    actor,
    density,
    joints,
    isPicture: ONLY_PICTURES.includes(folder) || PICTURES_AND_FRAMES.includes(folder),
    isFrame: !ONLY_PICTURES.includes(folder),
    scroll: numberIn(attributes, 'data-scroll', 1),
    box: inTexels(viewBox, density),
  };
}

export type DrawingPlan = ReturnType<typeof planOf>;
