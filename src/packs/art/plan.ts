import { numberIn, parseJoints, type Svg, UNITS_PER_PX } from './bake.ts';

const DEFAULT_DENSITY = 4;

/** What is made of a drawing, which its folder decides. */
export function planOf(name: string, { attributes, viewBox, body }: Svg) {
  const [id = name, folder] = name.split('/').reverse();
  const density = numberIn(attributes, 'data-density', DEFAULT_DENSITY);
  if (density <= 0) throw new Error(`data-density must be above 0, not ${density}`);
  const actor = folder === 'actors' ? id : null;
  const joints = actor || /^(heroes|held)\//.test(name) ? parseJoints(body) : [];
  const texels = (units: number): number => Math.round((units * density) / UNITS_PER_PX);
  return {
    folder,
    actor,
    density,
    joints,
    scroll: numberIn(attributes, 'data-scroll', 1),
    /** In texels from the drawing's (0, 0). */
    box: {
      x: texels(viewBox.x),
      y: texels(viewBox.y),
      width: Math.max(1, texels(viewBox.width)),
      height: Math.max(1, texels(viewBox.height)),
    },
  };
}

/** The drawings that one includes. */
export const INCLUDED = /<use\b[^>]*?\shref="\/([^"]+)\.svg"/g;
