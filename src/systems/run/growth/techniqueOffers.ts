import type { Content } from '../../../content/index.ts';
import { pickWeighted, type Rng } from '../../../rules/rng.ts';
import type { Play } from '../../sim.ts';
import { techniquesIn } from './spoils.ts';

type Source = keyof Content['rules']['duel']['offers']['weights'];

/** By its rarity, and a little more for each card of the deck that shares a plan with it. */
function weightOf({ content: { cards, rules }, run }: Play, id: string, source: Source): number {
  const { weights, lean } = rules.duel.offers;
  const { rarity, plans } = cards.get(id);
  const kin = run.build.deck.filter((held) => cards.get(held.id).plans.some((plan) => plans.includes(plan)));
  return weights[source][rarity] * (1 + lean.perCard * Math.min(lean.most, kin.length));
}

/** So many different techniques, for a prize or a stall. No run is shown more than a share of them all. */
export function offerTechniques(play: Play, rng: Rng, count: number, source: Source): string[] {
  const { content, run } = play;
  const all = techniquesIn(content);
  const most = Math.max(count, Math.floor(all.length * content.rules.duel.offers.mostShare));
  const offer: string[] = [];
  while (offer.length < count) {
    const left = all.filter((id) => !offer.includes(id) && (run.offered.length < most || run.offered.includes(id)));
    if (left.length === 0) break;
    // Where no rarity that belongs here is left, any will do.
    const isWeighed = left.some((id) => weightOf(play, id, source) > 0);
    const picked = pickWeighted(rng, left, (id) => (isWeighed ? weightOf(play, id, source) : 1));
    offer.push(picked);
    if (!run.offered.includes(picked)) run.offered.push(picked);
  }
  return offer;
}
