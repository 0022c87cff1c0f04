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

/** What is not listed is drawn at its own size, and points the way it flies. */
const LOOKS: Record<string, { scale: number; tumbles?: boolean }> = {
  spirit_bolt: { scale: 1.2 },
  spore: { scale: 1.15, tumbles: true },
  axe: { scale: 1.15, tumbles: true },
  boulder: { scale: 1.5, tumbles: true },
  slime_glob: { scale: 1.3, tumbles: true },
  pedlar_coin: { scale: 1, tumbles: true },
  iron_eater_slag: { scale: 1.2, tumbles: true },
  cry: { scale: 0.75 },
};

export function shotLookOf({ look }: Hazard): { name: string; scale: number; tumbles?: boolean } {
  return { name: `fx/${look}`, scale: 1, ...LOOKS[look] };
}

export function paintShotGlow({ pen }: Picture, { blow }: Hazard, at: Point): void {
  pen.drawAll([glow(at, BACKING, INK, 0.9), glow(at, HALO, colourOf(blow), 0.7)]);
}

export function throb(now: number): number {
  return 1 + 0.12 * wave(now, 220);
}
