/** Whether duels reward thought, and whether every card and plan is worth a place. */
import { PLANS } from '../../src/content/index.ts';
import { techniquesIn } from '../../src/systems/run/growth/index.ts';
import type { Digest } from '../runs/digest.ts';
import { meanOf, rate, rateOf, ratioOfSums, wholePercent } from '../runs/statistics.ts';
import { atLeast, atMost, type Band, between, inPercent, type Results } from './band.ts';
import { cleared, ofFinishedRuns } from './fates.ts';
import type { Sets } from './sets.ts';

const TAKEN = { fromOffers: 20, least: 0.05, most: 0.85 };
const LAST_ACT = 3;

function thoughtPays(sets: Sets): Band {
  const [hasty, skilled] = [sets.duels('hasty'), sets.duels('skilled')];
  const measure = (resultsOf: Results) => {
    const pairs = hasty.flatMap((trial, index): [number, number][] => {
      const [a, b] = resultsOf([trial, ...skilled.slice(index, index + 1)]);
      return a && b ? [[a.spiritLost, b.spiritLost]] : [];
    });
    const { ratio, low, high } = ratioOfSums(pairs);
    return { value: ratio, shown: `${ratio.toFixed(2)} (${low.toFixed(2)} to ${high.toFixed(2)})` };
  };
  return { name: 'Spirit that hasty loses, against skilled', target: atLeast(2), samples: [hasty, skilled], measure };
}

/** By `steady`, which drafts as `skilled` does, and with no plan to sway it. */
function takeRates(sets: Sets): Band {
  const trials = sets.newHero('steady');
  const measure = (resultsOf: Results) => {
    const runs = resultsOf(trials);
    const total = (id: string, what: 'offered' | 'picked'): number =>
      runs.reduce((sum, { cards }) => sum + (cards[id]?.[what] ?? 0), 0);
    const often = techniquesIn(sets.content)
      .map((id) => ({ id, ...rate(total(id, 'picked'), total(id, 'offered')) }))
      .filter(({ of }) => of >= TAKEN.fromOffers);
    const strays = often.filter(({ share }) => share < TAKEN.least || share > TAKEN.most);
    const named = strays.map(({ id, count, of }) => `; ${id} ${count}/${of}`).join('');
    const value = often.length > 0 ? strays.length : Number.NaN;
    return { value, shown: `${strays.length} of ${often.length}${named}` };
  };
  const name = `techniques not taken ${wholePercent(TAKEN.least)} to ${wholePercent(TAKEN.most)} of the time`;
  return { name, target: atMost(0), samples: [trials], measure };
}

function plans(sets: Sets): Band {
  const samples = PLANS.map((plan) => sets.planned(plan));
  const measure = (resultsOf: Results) => {
    const rates = samples.map((trials) => rateOf(resultsOf(trials), cleared));
    const mean = meanOf(rates.map(({ share }) => share));
    const value = Math.max(...rates.map(({ share }) => Math.max(share / mean, mean / share)));
    const each = rates.map(({ count, of }, index) => `${PLANS[index]} ${count}/${of}`).join(', ');
    return { value, shown: `${value.toFixed(2)} (${each})` };
  };
  return { name: 'skilled’s clears by plan, factor from their mean', target: atMost(2), samples, measure };
}

function awakeningsIn({ acts }: Digest): number {
  return acts.reduce((sum, { awakenings }) => sum + awakenings, 0);
}

export function builds(sets: Sets): Band[] {
  const { relics } = sets.content;
  const trials = sets.newHero('steady');
  const techniques = techniquesIn(sets.content);
  const shareOffered = (run: Digest): number => 100 * rateOf(techniques, (id) => id in run.cards).share;
  return [
    thoughtPays(sets),
    takeRates(sets),
    plans(sets),
    ofFinishedRuns('awakenings', between(1.5, 3), trials, awakeningsIn),
    {
      name: `offers in act ${LAST_ACT} that hold something new`,
      target: atLeast(33.3, '%'),
      samples: [trials],
      measure(resultsOf) {
        const offers = resultsOf(trials).flatMap((run) => run.offers.filter(({ act }) => act === LAST_ACT));
        return inPercent(rateOf(offers, ({ holdsNew }) => holdsNew));
      },
    },
    ofFinishedRuns('techniques offered', atMost(55, '%'), trials, shareOffered),
    ofFinishedRuns('relics given', atMost(25, '%'), trials, (run) => (100 * run.relics.length) / relics.size),
  ];
}
