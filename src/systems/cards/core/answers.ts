import type { Duel, UntimedEvent } from '../../../entities/index.ts';
import type { Core } from './core.ts';
import { followOwnRules, followRules } from './rules.ts';
import { landNextTurn, type Occasion, reachMoment } from './triggers.ts';

function announce(core: Core, duel: Duel, occasion: Occasion): void {
  followRules(core, duel, occasion);
  reachMoment(core, occasion);
}

/** Lets the enemies' rules, and then the hero's triggers, answer one of the duel's own events. */
export function answerDuelEvent(core: Core, duel: Duel, event: UntimedEvent): void {
  followOwnRules(core, duel, event);
  switch (event.type) {
    case 'turnStarted':
      if (event.round === 1) announce(core, duel, { moment: 'duelStart' });
      announce(core, duel, { moment: 'turnStart' });
      break;
    case 'turnEnded':
      announce(core, duel, { moment: 'turnEnd' });
      if (duel.kind === 'bell') landNextTurn(core);
      break;
    case 'cardPlayed':
      announce(core, duel, { moment: 'cardPlayed', facts: { cardType: event.cardType }, played: event.uid });
      break;
    case 'enemyBanished':
      // No rule answers a minion's end, or one that summons could go on for ever.
      if (event.minion) reachMoment(core, { moment: 'enemyBanished' });
      else announce(core, duel, { moment: 'enemyBanished' });
      break;
    case 'duelHit':
    case 'statusGained':
    case 'blockGained':
      followRules(core, duel);
  }
}
