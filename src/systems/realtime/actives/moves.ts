/** The hero's moves that actives answer to. */
import { field } from '../../../content/index.ts';
import type { HeldActive } from '../../../entities/index.ts';
import { px, ticks } from '../../../rules/units.ts';
import { heroMiddle } from '../../place/movement/index.ts';
import type { Play } from '../../sim.ts';
import { hasTarget } from '../combat/index.ts';
import { type Circle, defineRules } from './kind.ts';

/** A turn or a landing still counts for `graceMs`, so one that comes just before the cooldown ends is not wasted. */
export const moveRules = defineRules('move', { graceMs: field.duration });

const STEERED = { left: 1, right: 2 };

/** The last of a jump's rise. Walking off a ledge has none. */
export function isAtApex({ content, place }: Play): boolean {
  const { grounded, vy } = place.avatar.body;
  return !grounded && vy < 0 && -vy < px(content.rules.movement.apex.belowSpeed);
}

function noteMove(play: Play, held: HeldActive, isNow: boolean): void {
  held.activeTicks = isNow ? ticks(moveRules.of(play).graceMs) : Math.max(0, held.activeTicks - 1);
}

/** Call each tick. `chargeTicks` keeps the way that the player last steered. */
export function trackTurns(play: Play, held: HeldActive): void {
  const { move } = play.place.avatar.steering;
  const before = held.chargeTicks;
  if (move !== 0) held.chargeTicks = move < 0 ? STEERED.left : STEERED.right;
  noteMove(play, held, before !== 0 && before !== held.chargeTicks);
}

/** Call each tick. `chargeTicks` counts the time in the air. */
export function trackLandings(play: Play, held: HeldActive): void {
  const { grounded } = play.place.avatar.body;
  noteMove(play, held, grounded && held.chargeTicks > 0);
  held.chargeTicks = grounded ? 0 : held.chargeTicks + 1;
}

/** Whether the move that it tracks has just been made. */
export function hasJustMoved(held: HeldActive): boolean {
  return held.activeTicks > 0;
}

/** The halo of an active that waits for a move: a point on the hero, so that the player can see that it is ready. */
export function readyMark(play: Play, held: HeldActive): Circle[] {
  return held.cooldownTicks === 0 && hasTarget(play) ? [{ ...heroMiddle(play), radius: 0 }] : [];
}
