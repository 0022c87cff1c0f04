import { type EventOf, type GameEvent, paysOut } from '../../../entities/index.ts';
import { hasTarget } from '../../realtime/combat/index.ts';
import type { Play } from '../../sim.ts';
import { answerDuelEvent, type Occasion, reachMoment } from '../core/index.ts';
import { WorldCore } from './worldCore.ts';

/** Jumps and landings count only in a fight, or they could be farmed in an empty room. */
function isInFight(play: Play): boolean {
  return !play.run.duel && hasTarget(play);
}

/** The moment outside duels that an event is, if any. */
function occasionOf(play: Play, event: GameEvent): Occasion | false {
  const { run } = play;
  switch (event.type) {
    case 'monsterDied':
      // The wave that ends a ring is the cards' doing, and does just what their preview showed.
      return !run.bell.isTimeStopped && !run.duel?.enemies.some(({ id }) => id === event.id) && { moment: 'kill' };
    case 'duelWon':
      return paysOut(event.kind) && { moment: 'duelWon', facts: { block: event.block, duelKind: event.kind } };
    case 'packRisen':
      return { moment: 'fightStart' };
    case 'roomSecured':
      return { moment: 'roomSecured', facts: { unhurt: event.unhurt } };
    case 'heroParried':
      return { moment: 'parry' };
    case 'attackDodged':
      return { moment: 'dodge' };
    case 'attackRolled':
      if (event.by !== 'hero') return false;
      return event.roll === 1 ? { moment: 'fumble' } : event.hit && { moment: 'weaponHit' };
    case 'heroJumped':
      return event.air && isInFight(play) && { moment: 'airJump' };
    case 'heroLanded':
      return isInFight(play) && { moment: 'landing' };
    case 'shieldBroke':
      return { moment: 'shieldBroke' };
    case 'monsterBound':
      return { moment: 'bound' };
    case 'dieExploded':
      return { moment: 'dieExploded' };
    case 'bellFilled':
      // In a duel the core has answered it, so that a preview shows what follows.
      return !run.duel && { moment: 'bellFilled' };
    case 'bellRung':
      return { moment: 'bellRung', facts: { crowd: event.called.flatMap(({ standsFor }) => standsFor).length } };
    case 'echoRoundStarted':
      return { moment: 'echoRound' };
    case 'heroHurt':
      return { moment: 'hurt' };
    case 'boxOpened':
      return { moment: 'boxOpened' };
    case 'optionChosen':
      return event.kind === 'campfire' && { moment: 'rested' };
    default:
      return false;
  }
}

export function answerWithTriggers(play: Play, event: GameEvent): void {
  const occasion = occasionOf(play, event);
  if (occasion) reachMoment(new WorldCore(play), occasion);
  else if (play.run.duel) answerDuelEvent(new WorldCore(play), play.run.duel, event);
}

export function welcomeRelic(play: Play, { relic }: EventOf<'relicGained'>): void {
  reachMoment(new WorldCore(play), { moment: 'gained', only: relic });
}
