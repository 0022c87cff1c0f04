import type { Hazard } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { INK } from '../paint/colours.ts';
import { wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';
import { colourOf } from './dangerShapes.ts';

/** What the views of hazards share. */

const HALO = { w: 64, h: 64 };
/** Dark behind a shot, so that it is seen against the hero's bright effects too. */
const BACKING = { w: 96, h: 96 };

export const TUMBLE_MS = 110;

/** One with no entry is drawn at its own size, and points the way it flies. */
export function shotLookOf({ game }: Picture, { look }: Hazard): { name: string; scale: number; tumbles: boolean } {
  const { scale = 1, tumbles = false } = game.content.shotLooks.find(look) ?? {};
  return { name: `fx/${look}`, scale, tumbles };
}

export function paintShotGlow({ pen }: Picture, { blow }: Hazard, at: Point): void {
  pen.drawAll([glow(at, BACKING, INK, 0.9), glow(at, HALO, colourOf(blow), 0.7)]);
}

export function throb(now: number): number {
  return 1 + 0.12 * wave(now, 220);
}
