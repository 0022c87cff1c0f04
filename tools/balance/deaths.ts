/** Where `steady` dies, and of what. Only a run's first death counts, since a revival is luck. */
import { openActs } from '../../src/content/index.ts';
import { minBy } from '../../src/rules/geometry.ts';
import type { Fall } from '../runs/danger.ts';
import type { Digest } from '../runs/digest.ts';
import { rateOf, wholePercent } from '../runs/statistics.ts';
import { atMost, type Band, between, inPercent, type Measure, over, type Target } from './band.ts';
import { outlived } from './fates.ts';
import type { Sets } from './sets.ts';

function firstFalls(digests: readonly Digest[]): Fall[] {
  return digests.flatMap(({ falls }) => falls.slice(0, 1));
}

/** An act's bosses count as one, since every run meets one of them. */
function nameOf({ act, fight, room }: Fall): string {
  if (fight === 'body') return `act ${act}’s boss, in real time`;
  return fight === 'boss' ? `act ${act}’s boss, in its duel` : room;
}

function deadliestFight(digests: readonly Digest[]): Measure {
  const names = firstFalls(digests).map(nameOf);
  const rateFor = (wanted?: string) => rateOf(names, (name) => name === wanted);
  const worst = minBy(names, (name) => -rateFor(name).count);
  const { value, shown } = inPercent(rateFor(worst));
  return { value, shown: `${shown}: ${worst}` };
}

export function deaths(sets: Sets): Band[] {
  const trials = sets.newHero('steady');
  const band = (name: string, target: Target, measure: (digests: Digest[]) => Measure): Band => ({
    name,
    target,
    samples: [trials],
    measure: (resultsOf) => measure(resultsOf(trials)),
  });
  const dangerByAct = (digests: readonly Digest[]): Measure => {
    const rates = openActs(sets.content).map(({ number }) => {
      const entered = digests.filter((run) => run.acts.length >= number && outlived(run, number - 1));
      return rateOf(entered, (run) => !outlived(run, number));
    });
    const rises = rates.slice(1).map(({ share }, index) => share - (rates[index]?.share ?? 0));
    const shown = rates.map(({ share, count, of }) => `${wholePercent(share)} (${count}/${of})`).join(', ');
    return { value: Math.min(...rises), shown };
  };
  return [
    band('of those who enter an act, die in it', { ...over(0), text: 'rises' }, dangerByAct),
    band('deaths in the deadliest fight', atMost(25, '%'), deadliestFight),
    band('deaths by hearts, not Spirit', between(30, 70, '%'), (digests) =>
      inPercent(rateOf(firstFalls(digests), ({ life }) => life === 'hearts')),
    ),
  ];
}
