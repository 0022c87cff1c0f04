import type { Duel, UntimedEvent } from '../../../entities/index.ts';
import type { Core } from './core.ts';
import { isFamiliar } from './familiars.ts';
import { enemyOf } from './fighters.ts';
import { followOwnRules, followRules } from './rules.ts';
import { landNextTurn, type Occasion, reachMoment } from './triggers.ts';
import { isLastTurn } from './turns.ts';

/** Triggers and rules may feed each other for ever. After so many events in one chain, nothing more answers. */
const LONGEST_CHAIN = 300;

function mayAnswer(duel: Duel): boolean {
  return ++duel.answered <= LONGEST_CHAIN;
}

function announce(core: Core, duel: Duel, occasion: Occasion): void {
  if (!mayAnswer(duel)) return;
  followRules(core, duel, occasion);
  reachMoment(core, occasion);
}

function answerBanishment(core: Core, duel: Duel, gone: number, minion: boolean): void {
  const facts = { standsFor: enemyOf(duel, gone)?.standsFor.length };
  // No rule answers a minion's end, or one that summons could go on for ever.
  if (!minion) announce(core, duel, { moment: 'enemyBanished', facts });
  else if (mayAnswer(duel)) reachMoment(core, { moment: 'enemyBanished', facts });
  if (duel.kind === 'bell') announce(core, duel, { moment: 'groupBanished', facts });
}

/** Lets the enemies' rules, and then the hero's triggers, answer one of the duel's own events. */
export function answerDuelEvent(core: Core, duel: Duel, event: UntimedEvent): void {
  followOwnRules(core, duel, event);
  switch (event.type) {
    case 'turnStarted':
      duel.answered = 0;
      if (event.round === 1) announce(core, duel, { moment: 'duelStart' });
      announce(core, duel, { moment: 'turnStart' });
      break;
    case 'turnEnded':
      duel.answered = 0;
      announce(core, duel, { moment: 'turnEnd' });
      if (isLastTurn(core, duel)) landNextTurn(core);
      break;
    case 'cardPlayed':
      duel.answered = 0;
      announce(core, duel, {
        moment: 'cardPlayed',
        facts: { cardType: event.cardType, familiar: isFamiliar(core.content, event.card) },
        played: event.uid,
      });
      break;
    case 'potionDrunk':
      duel.answered = 0;
      break;
    case 'enemyBanished':
      answerBanishment(core, duel, event.id, event.minion);
      break;
    case 'cardExhausted':
      announce(core, duel, { moment: 'cardExhausted' });
      break;
    case 'deckShuffled':
      announce(core, duel, { moment: 'shuffle' });
      break;
    case 'statusGiven':
      announce(core, duel, { moment: 'statusGiven', facts: { given: event.status }, cause: event.source });
      break;
    case 'dieRolled':
      announce(core, duel, { moment: 'dieRolled', facts: { roll: event.roll }, cause: event.source });
      if (event.exploded) announce(core, duel, { moment: 'dieExploded', cause: event.source });
      break;
    case 'bellCharged':
      if (event.fills && mayAnswer(duel)) reachMoment(core, { moment: 'bellFilled' });
      break;
    case 'duelHit':
      if (event.by !== 'hero' && event.source === 'attack' && event.damage === 0 && event.blocked > 0) {
        announce(core, duel, { moment: 'hitBlocked', target: event.by });
      } else if (mayAnswer(duel)) followRules(core, duel);
      break;
    case 'statusGained':
    case 'blockGained':
      if (mayAnswer(duel)) followRules(core, duel);
  }
}
