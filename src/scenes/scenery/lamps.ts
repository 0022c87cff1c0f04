import type { Prop } from '../../content/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { LANTERN_LIGHT } from '../paint/colours.ts';
import { wave } from '../paint/easing.ts';
import type { Stamp } from '../paint/pen.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';

/** Smaller and fainter than the hero's lantern, which must stay the brightest. */
const LAMP = { size: { w: 140, h: 140 }, alpha: 0.38 };

export function flicker(now: number, x: number): number {
  return 1 + 0.08 * wave(now + x * 7, 1900) + 0.04 * wave(now + x, 370);
}

/** Where the flames are, among drawings of these props. */
export function flamesOf(stamps: readonly Stamp[], props: readonly Prop[]): Point[] {
  return stamps.flatMap(({ name, x, y }) => {
    const flameY = props.find((prop) => prop.name === name)?.flameY;
    return flameY === undefined ? [] : [{ x, y: y + flameY }];
  });
}

export function paintLamps({ pen, now }: Picture, flames: readonly Point[]): void {
  for (const flame of flames) pen.draw(glow(flame, LAMP.size, LANTERN_LIGHT, LAMP.alpha * flicker(now, flame.x)));
}
