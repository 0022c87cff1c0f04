import type { Draft } from '../../entities/index.ts';
import { type Attributes, rebalanced } from '../../rules/attributes.ts';

export const BEATS = ['tumbling', 'dropping', 'adjusting', 'settling', 'done'] as const;
export type Beat = (typeof BEATS)[number];

/** When each part of the showing begins. The dice's animation in dice.css ends before the first. */
export const DROP_AT_MS = 1400;
const ADJUST_AT_MS = 2300;
const SETTLE_AT_MS = 3200;
const POINT_MS = 170;

/** How much of a draft has been shown. */
export interface Reveal {
  beat: Beat;
  /** The scores as they stand; null while the dice are in the air. */
  scores: Attributes | null;
}

export function totalOf(scores: Attributes): number {
  return Object.values(scores).reduce((total, score) => total + score, 0);
}

/** The draft was decided when it was rolled. This only retraces the steps, `ms` after the throw. */
export function revealAt(draft: Draft, ms: number): Reveal {
  if (ms < DROP_AT_MS) return { beat: 'tumbling', scores: null };
  if (ms < ADJUST_AT_MS) return { beat: 'dropping', scores: draft.rolled };
  if (ms < SETTLE_AT_MS) return { beat: 'adjusting', scores: draft.adjusted };
  const from = totalOf(draft.adjusted);
  const short = totalOf(draft.attributes) - from;
  const moved = Math.ceil((ms - SETTLE_AT_MS) / POINT_MS);
  if (moved > Math.abs(short)) return { beat: 'done', scores: draft.attributes };
  return { beat: 'settling', scores: rebalanced(draft.adjusted, from + Math.sign(short) * moved) };
}
