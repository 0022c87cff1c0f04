import { type Duel, type EventOf, noteFound, type Refusal } from '../../../entities/index.ts';
import { ticks } from '../../../rules/units.ts';
import { isAlive } from '../../home/hero/index.ts';
import type { Play } from '../../sim.ts';
import { letNextEnemyAct, type Move, makeMove, startTurn, whyNotAfford } from '../core/index.ts';
import { WorldCore } from '../effects/index.ts';
import { takePlaces } from '../staging/index.ts';
import { spiritAtRisk } from './forecast.ts';
import { closeDuel } from './reward.ts';

export function playMove(play: Play, move: Move): Refusal | null {
  return makeMove(new WorldCore(play), move);
}

export function noteAddedCard({ world }: Play, { card }: EventOf<'cardAdded'>): void {
  noteFound(world, card);
}

/** The wait before the bell's turn ends by itself counts from the last card or potion. */
export function restartIdleWait({ run: { duel } }: Play): void {
  if (duel?.kind === 'bell' && duel.phase === 'hero') duel.phaseTicks = 0;
}

/** Whether the duel is going on by itself, with no choice to wait for. */
export function isPacing(play: Play): boolean {
  return play.run.duel !== null && play.run.duel.phase !== 'hero' && isAlive(play);
}

/** No card can be paid for. A hero whom the round would kill is left the chance of a potion. */
function hasNothingToPlay(play: Play, duel: Duel): boolean {
  if (duel.hand.some((card) => !whyNotAfford(play.content, play, card))) return false;
  return play.run.build.potions.length === 0 || spiritAtRisk(play) < play.hero.spirit;
}

/** One tick of whatever the duel is doing by itself. */
export function advanceDuel(play: Play): void {
  const { duel } = play.run;
  if (!duel) return;
  const { bell, duel: full } = play.content.rules;
  const isBell = duel.kind === 'bell';
  const { enemyActionMs, victoryMs } = (isBell ? bell : full).pacing;
  const waited = ++duel.phaseTicks;
  switch (duel.phase) {
    case 'opening':
      if (isBell ? waited >= ticks(bell.pacing.openingMs) : takePlaces(play, duel))
        startTurn(new WorldCore(play), duel);
      break;
    case 'hero':
      if (isBell && waited === ticks(bell.pacing.idleEndMs) && hasNothingToPlay(play, duel)) {
        playMove(play, { type: 'endTurn' });
      }
      break;
    case 'enemies':
      if (waited >= ticks(enemyActionMs)) letNextEnemyAct(new WorldCore(play), duel);
      break;
    case 'won':
      if (waited >= ticks(victoryMs)) closeDuel(play, duel);
      break;
    case 'over':
      closeDuel(play, duel);
  }
}
