import { type Effect, needsDuel } from '../../../content/index.ts';
import type { Refusal } from '../../../entities/index.ts';
import { cardsFitFor, hasRoomForPotion, raisable, relicsLeft, roomForHearts } from '../../run/growth/index.ts';
import type { Play } from '../../sim.ts';

function refusalOf(play: Play, effect: Effect): Refusal | false {
  const { hero, run } = play;
  switch (effect.kind) {
    case 'loseSpirit':
      return hero.spirit <= effect.amount && 'tooWeak';
    case 'loseQuarters':
      return run.quarters <= effect.amount && 'tooWeak';
    case 'hearts':
      return roomForHearts(play) <= 0 && 'heartsFull';
    case 'relic':
      return relicsLeft(play, effect.id).length === 0 && 'alreadyHeld';
    case 'potion':
      return !hasRoomForPotion(play) && 'potionsFull';
    case 'raise':
      return raisable(play).length === 0 && 'noFitCard';
    case 'upgrade':
    case 'remove':
      return cardsFitFor(play, effect.kind).length === 0 && 'noFitCard';
    case 'later':
      return effect.at === 'turnStart' && !run.duel && 'onlyInDuel';
    default:
      return needsDuel(effect) && !run.duel && 'onlyInDuel';
  }
}

/** Why they are not worth paying for, or cannot be paid, just now. */
export function whyNotApply(play: Play, effects: readonly Effect[]): Refusal | null {
  return effects.map((effect) => refusalOf(play, effect)).find(Boolean) || null;
}
