import type { Content, Plan } from '../../../content/index.ts';
import { pickWeighted, type Rng } from '../../../rules/rng.ts';
import type { Play } from '../../sim.ts';
import { unlockedTechniques } from './spoils.ts';

type Source = keyof Content['rules']['duel']['offers']['weights'];

/** What the weight of a thing with these plans is multiplied by: a little more for each card of the deck that shares one. */
export function leanToward({ content: { cards, rules }, run }: Play, plans: readonly Plan[]): number {
  const { perCard, most } = rules.duel.offers.lean;
  const kin = run.build.deck.filter((held) => cards.get(held.id).plans.some((plan) => plans.includes(plan)));
  return 1 + perCard * Math.min(most, kin.length);
}

function weightOf(play: Play, id: string, source: Source): number {
  const { rarity, plans } = play.content.cards.get(id);
  return play.content.rules.duel.offers.weights[source][rarity] * leanToward(play, plans);
}

/** So many different techniques, for a prize or a stall. No run is shown more than a share of them all. */
export function offerTechniques(play: Play, rng: Rng, count: number, source: Source): string[] {
  const { content, run } = play;
  const all = unlockedTechniques(play);
  const most = Math.max(count, Math.floor(all.length * content.rules.duel.offers.mostShare));
  const offer: string[] = [];
  while (offer.length < count) {
    const left = all.filter((id) => !offer.includes(id) && (run.offered.length < most || run.offered.includes(id)));
    if (left.length === 0) break;
    // Where no rarity that belongs here is left, any will do.
    const isWeighed = left.some((id) => weightOf(play, id, source) > 0);
    const novelty = left.find((id) => id === run.novelty && !run.offered.includes(id));
    const picked = novelty ?? pickWeighted(rng, left, (id) => (isWeighed ? weightOf(play, id, source) : 1));
    offer.push(picked);
    if (!run.offered.includes(picked)) run.offered.push(picked);
  }
  return offer;
}
