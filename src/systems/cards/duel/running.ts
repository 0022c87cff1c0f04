import { type EventOf, noteFound, type Refusal } from '../../../entities/index.ts';
import { ticks } from '../../../rules/units.ts';
import { isAlive } from '../../home/hero/index.ts';
import type { Play } from '../../sim.ts';
import { letNextEnemyAct, type Move, makeMove, startTurn } from '../core/index.ts';
import { WorldCore } from '../effects/index.ts';
import { takePlaces } from '../staging/index.ts';
import { closeDuel } from './reward.ts';

export function playMove(play: Play, move: Move): Refusal | null {
  return makeMove(new WorldCore(play), move);
}

export function noteAddedCard({ world }: Play, { card }: EventOf<'cardAdded'>): void {
  noteFound(world, card);
}

/** Whether the duel is going on by itself, with no choice to wait for. */
export function isPacing(play: Play): boolean {
  return play.run.duel !== null && play.run.duel.phase !== 'hero' && isAlive(play);
}

/** One tick of whatever the duel is doing by itself. */
export function advanceDuel(play: Play): void {
  const { duel } = play.run;
  if (!duel) return;
  const { enemyActionMs, victoryMs } = play.content.rules.duel.pacing;
  duel.phaseTicks += 1;
  if (duel.phase === 'opening' && takePlaces(play, duel)) startTurn(new WorldCore(play), duel);
  else if (duel.phase === 'enemies' && duel.phaseTicks >= ticks(enemyActionMs))
    letNextEnemyAct(new WorldCore(play), duel);
  else if (duel.phase === 'won' && duel.phaseTicks >= ticks(victoryMs)) closeDuel(play, duel);
}
