import { emit, type Play } from '../../sim.ts';

export type DeckWork = 'upgrade' | 'remove';

/** The places in `build.deck` of the cards that it can be done to. */
export function cardsFitFor({ content, run: { build } }: Play, work: DeckWork): number[] {
  const isLarge = build.deck.length + build.actives.length > content.rules.duel.leastDeck;
  return build.deck.flatMap(({ id, upgraded }, index) => {
    const isFit = work === 'remove' ? isLarge : !upgraded && content.cards.get(id).upgrade;
    return isFit ? index : [];
  });
}

export function upgradeCard(play: Play, index: number): void {
  const card = play.run.build.deck[index];
  if (!card) return;
  card.upgraded = true;
  emit(play, 'cardUpgraded', { card: card.id });
}

export function removeCard(play: Play, index: number): void {
  for (const { id } of play.run.build.deck.splice(index, 1)) emit(play, 'cardRemoved', { card: id });
}
