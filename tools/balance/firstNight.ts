/** The bands of a new hero on Night 1. */
import { rateOf, wholePercent } from '../runs/statistics.ts';
import { atLeast, atMost, type Band, between, type Results, under } from './band.ts';
import { beatAct1, cleared, shareOfRuns } from './fates.ts';
import type { Sets } from './sets.ts';
import { PATIENCE_SECONDS } from './standing.ts';

const WIN_RATES = [
  { bot: 'careless', act1: under(10, '%'), run: atMost(0, '%') },
  { bot: 'novice', act1: between(35, 65, '%'), run: under(10, '%') },
  { bot: 'steady', act1: between(70, 92, '%'), run: between(15, 40, '%') },
  { bot: 'skilled', act1: atLeast(90, '%'), run: between(50, 85, '%') },
] as const;

function hasteCosts(sets: Sets): Band {
  const samples = [sets.newHero('hasty'), sets.newHero('steady')];
  const measure = (resultsOf: Results) => {
    const [hasty, steady] = samples.map((trials) => rateOf(resultsOf(trials), cleared).share) as [number, number];
    return { value: hasty / steady, shown: `${wholePercent(hasty)} against ${wholePercent(steady)}` };
  };
  return { name: 'hasty clears the run', target: { ...under(0.5), text: 'under half of steady' }, samples, measure };
}

export function winRates(sets: Sets): Band[] {
  const rates = WIN_RATES.flatMap(({ bot, act1, run }) => [
    shareOfRuns(`${bot} beats act 1`, act1, sets.newHero(bot), beatAct1),
    shareOfRuns(`${bot} clears the run`, run, sets.newHero(bot), cleared),
  ]);
  return [...rates, hasteCosts(sets)];
}

export function standing(sets: Sets): Band[] {
  const stands = sets.stands();
  const measure = (resultsOf: Results) => {
    const waits = stands.flatMap((stand) =>
      resultsOf([stand]).flatMap(({ waits }) => waits.map((wait) => ({ ...wait, ...stand }))),
    );
    const safe = waits.filter(({ seconds }) => seconds === null);
    const longest = Math.max(0, ...waits.map(({ seconds }) => seconds ?? 0));
    const note = safe[0]
      ? `first in ${safe[0].room} at ${safe[0].x}, ${safe[0].y}`
      : `longest wait ${Math.round(longest)} s`;
    return { value: waits.length > 0 ? safe.length : Number.NaN, shown: `${safe.length} of ${waits.length} (${note})` };
  };
  return [{ name: `places safe for ${PATIENCE_SECONDS} s`, target: atMost(0), samples: [stands], measure }];
}

export function laps(sets: Sets): Band[] {
  const samples = [sets.newHero('lapper', 1), sets.newHero('novice')];
  const measure = (resultsOf: Results) => {
    const [lapper, novice] = samples.map((trials) => rateOf(resultsOf(trials), beatAct1).share) as [number, number];
    return { value: 100 * (lapper - novice), shown: `${wholePercent(lapper)} against ${wholePercent(novice)}` };
  };
  return [{ name: 'lapper beats act 1', target: { ...atMost(0), text: 'at most novice' }, samples, measure }];
}
