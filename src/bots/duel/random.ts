import type { Command } from '../../entities/index.ts';
import { chance, pick, type Rng } from '../../rules/rng.ts';
import { canAfford, type SeenDuel } from './seen.ts';

const DRINKS = 0.05;

/** Any card that it can pay for, at whatever is the target, and now and then a potion. */
export function playAtRandom(rng: Rng, duel: SeenDuel): Command {
  if (duel.potions.length > 0 && chance(rng, DRINKS))
    return { type: 'drinkPotion', index: pick(rng, duel.potions).index };
  const cards = duel.hand.filter((card) => canAfford(duel, card));
  return cards.length > 0 ? { type: 'playCard', uid: pick(rng, cards).uid } : { type: 'endTurn' };
}
