import type { Point } from '../../rules/geometry.ts';
import { TICK_MS } from '../../rules/units.ts';
import { heroOf } from '../../systems/queries/index.ts';
import { BLOCK, GOLD, INK, PAPER } from '../paint/colours.ts';
import { mix, progress, wave, wrap } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';
import { span } from '../scenery/grid.ts';

const CHEST_PX = 28;
const WARD = { alpha: 0.5, fadeMs: 1500 };
const CLEARING = { size: { w: 170, h: 170 }, alpha: 1 };
const SHIELDS = { radiusPx: 37, ringScale: 1.25, roundMs: 2600 };
const POINTER = { abovePx: 74, scale: 0.85, fromCrowding: 0.3 };
const SNORES = { count: 3, ms: 2700, from: { x: -14, y: -36 }, drift: { x: 22, y: -40 } };

export function paintWard({ pen, game, now }: Picture, { x, y }: Point): void {
  const left = progress(heroOf(game).abilities.guardian_ward.activeTicks * TICK_MS, WARD.fadeMs);
  if (left === 0) return;
  const alpha = left * (WARD.alpha + 0.1 * wave(now, 1600));
  pen.draw({ name: 'fx/ward', x, y: y - CHEST_PX, turn: now / 3000, alpha });
}

/** A bubble, and a plate circling it for each blow that it will stop. A duel's blows pass it by. */
export function paintShields({ pen: given, game, now }: Picture, { x, y }: Point): void {
  const count = game.world.run?.shields ?? 0;
  if (count === 0) return;
  const pen = given.faded(1 - game.viewport.duelShare);
  const { radiusPx, ringScale, roundMs } = SHIELDS;
  pen.draw({ name: 'fx/ring', x, y: y - CHEST_PX, scale: ringScale, tint: BLOCK, alpha: 0.6 + 0.15 * wave(now, 900) });
  for (const nth of span(0, count)) {
    const turn = 2 * Math.PI * (now / roundMs + nth / count);
    pen.draw({ name: 'fx/buckler', x: x + radiusPx * Math.cos(turn), y: y - CHEST_PX + radiusPx * Math.sin(turn) });
  }
}

/** In a crowd, all that is drawn behind the hero is darkened there, so that the white robe always has a ground. */
export function paintClearing({ pen }: Picture, { x, y }: Point, crowding: number): void {
  pen.draw(glow({ x, y: y - CHEST_PX }, CLEARING.size, INK, CLEARING.alpha * crowding));
}

/** Over the hero's hat, in a crowd. */
export function paintPointer({ pen, now }: Picture, { x, y }: Point, crowding: number): void {
  const at = { x, y: y - POINTER.abovePx + 2 * wave(now, 700) };
  const alpha = progress(crowding - POINTER.fromCrowding, POINTER.fromCrowding);
  pen.draw({ name: 'fx/arrow', x: at.x, y: at.y, turn: Math.PI / 2, scale: POINTER.scale, tint: GOLD, alpha });
}

export function paintSnores({ pen, now, language }: Picture, bed: Point): void {
  const { count, ms, from, drift } = SNORES;
  for (const snore of span(0, count)) {
    const risen = wrap(now / ms + snore / count, 1);
    const at = { x: bed.x + from.x + drift.x * risen, y: bed.y + from.y + drift.y * risen };
    const style = { size: 18, colour: PAPER, scale: mix(0.55, 0.99, risen), alpha: Math.sin(risen * Math.PI) };
    pen.write(language.t('hud.snore'), at, style);
  }
}
