import type { Fighter } from '../../entities/index.ts';
import type { Rect } from '../../rules/geometry.ts';
import { LANTERN_LIGHT } from '../paint/colours.ts';
import { mix, noise, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { span } from '../scenery/grid.ts';

const FLAMES = { least: 2, most: 7, riseMs: 900, scale: 0.45 };
const BRAMBLES = { least: 4, most: 9, lean: 1.3, scale: 1.1 };

/** More of a status shows as more of its pieces, up to a limit. */
function piecesFor(amount: number | undefined, { least, most }: { least: number; most: number }): number[] {
  return span(0, amount ? Math.min(most, least + Math.floor(amount / 2)) : 0);
}

/** Burn licks up a fighter, and Thorns grow about its feet. */
export function paintAfflictions({ pen, game, now }: Picture, { statuses }: Fighter, { x, y, w, h }: Rect): void {
  const { zoom } = game.viewport;
  for (const flame of piecesFor(statuses.burn, FLAMES)) {
    const age = now / FLAMES.riseMs + noise(flame);
    const [turn, risen] = [Math.floor(age), age % 1];
    pen.draw({
      name: 'fx/flame',
      x: x + w * mix(0.2, 0.8, noise(flame, turn)) + 2 * wave(now + flame * 90, 300),
      y: y + h * (mix(0.65, 0.95, noise(flame, turn, 1)) - 0.4 * risen),
      scale: FLAMES.scale * zoom * Math.sin(Math.PI * Math.sqrt(risen)),
      tint: LANTERN_LIGHT,
    });
  }
  const brambles = piecesFor(statuses.thorns, BRAMBLES);
  for (const bramble of brambles) {
    const across = bramble / (brambles.length - 1) - 0.5;
    pen.draw({
      name: 'fx/thorn',
      x: x + w * (0.5 + 0.8 * across),
      y: y + h,
      scale: BRAMBLES.scale * zoom * (0.6 + Math.abs(across)),
      turn: BRAMBLES.lean * across + 0.05 * wave(now + bramble * 200, 1500),
    });
  }
}
