import { type Content, familiarOf } from '../../content/index.ts';
import type { Duel } from '../../entities/index.ts';
import { faceAt } from '../../systems/cards/core/index.ts';
import type { Appraiser } from '../worth.ts';

/** A familiar is taken in place of a technique, so binding gains only a part of what the card is worth. */
const OVER_A_TECHNIQUE = 0.3;

/** What binding each marked enemy would be worth to this deck, by its id. */
export function bindingWorths(content: Content, appraiser: Appraiser, { enemies }: Duel): Map<number, number> {
  const worths = new Map<number, number>();
  for (const { id, monster, spare } of enemies) {
    const familiar = spare !== null && familiarOf(content, monster);
    if (!familiar) continue;
    worths.set(id, OVER_A_TECHNIQUE * Math.max(0, appraiser.newCard(faceAt(content, { id: familiar, level: 1 }))));
  }
  return worths;
}
