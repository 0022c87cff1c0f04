import type { Content } from '../../content/index.ts';
import type { Command } from '../../entities/index.ts';
import { chance, pick, type Rng } from '../../rules/rng.ts';
import { livingEnemies } from '../../systems/cards/core/index.ts';
import { playableCards, type SeenDuel } from './seen.ts';

const DRINKS = 0.05;

/** Any card that it can pay for, at whatever is the target, and now and then a potion. */
export function playAtRandom(content: Content, rng: Rng, seen: SeenDuel): Command {
  const potions = seen.run.build.potions.flatMap((id, index) => (seen.drinkable.includes(id) ? index : []));
  if (potions.length > 0 && chance(rng, DRINKS)) return { type: 'drinkPotion', index: pick(rng, potions) };
  const cards = playableCards(content, seen);
  return cards.length > 0 ? { type: 'playCard', uid: pick(rng, cards).uid } : { type: 'endTurn' };
}

/** The first card that it can pay for, at the first enemy. */
export function playFromTheLeft(content: Content, seen: SeenDuel): Command {
  const [card] = playableCards(content, seen);
  return card ? { type: 'playCard', uid: card.uid, target: livingEnemies(seen.duel)[0]?.id } : { type: 'endTurn' };
}
