/** When each part of the ring is seen. `rungMs` is the time since the bell was rung. */
import type { Game } from '../../app/game.ts';
import type { Duel } from '../../entities/index.ts';
import { TICK_MS } from '../../rules/units.ts';
import { turnStatsOf } from '../../systems/queries/index.ts';
import { progress } from '../paint/easing.ts';

const RIPPLE_PX_PER_MS = 1.5;
/** The light takes this long down a thread. */
const LIGHT_MS = 330;

/** In pixels of the world. */
export function rippleRadius(rungMs: number): number {
  return RIPPLE_PX_PER_MS * rungMs;
}

/** The time since the ripple passed something this far from the hero; negative until it has. */
export function sinceRipple(rungMs: number, distancePx: number): number {
  return rungMs - distancePx / RIPPLE_PX_PER_MS;
}

/** How far the light has run down the threads, from 0 to 1. It is timed to arrive just as the pack feels the turn. */
export function lightShare(game: Game, { phase, phaseTicks, enemies, toAct, round }: Duel): number {
  const { content, clock } = game;
  if (phase === 'over') return 1;
  if (phase !== 'won' && (phase !== 'enemies' || round < turnStatsOf(game).bellTurns)) return 0;
  const { victoryMs, enemyActionMs } = content.rules.bell.pacing;
  const waiting = enemies.filter(({ id, hp }) => hp > 0 && toAct.includes(id)).length;
  const lengthMs = phase === 'won' ? victoryMs : (waiting + 1) * enemyActionMs;
  return 1 - progress(lengthMs - (phaseTicks + clock.alpha) * TICK_MS, LIGHT_MS);
}
