/** The bands of a new hero on Night 1. */
import { openActs } from '../../src/content/index.ts';
import { minBy } from '../../src/rules/geometry.ts';
import { type Digest, hasBeaten } from '../runs/digest.ts';
import { lengthsIn } from '../runs/lengths.ts';
import { describeSpread, quantile, rateOf, wholePercent } from '../runs/statistics.ts';
import { atLeast, atMost, type Band, between, inPercent, over, type Results, type Target, under } from './band.ts';
import type { Sets } from './sets.ts';
import { PATIENCE_SECONDS } from './standing.ts';
import type { RunTrial } from './trials.ts';

export const beatAct1 = (digest: Digest): boolean => hasBeaten(digest, 1);
export const cleared = ({ result }: Digest): boolean => result.outcome === 'cleared';

export function shareOfRuns(
  name: string,
  target: Target,
  trials: RunTrial[],
  counts: (digest: Digest) => boolean,
): Band {
  return { name, target, samples: [trials], measure: (resultsOf) => inPercent(rateOf(resultsOf(trials), counts)) };
}

const WIN_RATES = [
  { bot: 'careless', act1: under(15, '%'), run: atMost(0, '%') },
  { bot: 'novice', act1: between(30, 65, '%'), run: under(15, '%') },
  { bot: 'skilled', act1: atLeast(85, '%'), run: between(30, 65, '%') },
] as const;

export function winRates(sets: Sets): Band[] {
  return WIN_RATES.flatMap(({ bot, act1, run }) => [
    shareOfRuns(`${bot} beats act 1`, act1, sets.newHero(bot), beatAct1),
    shareOfRuns(`${bot} clears the run`, run, sets.newHero(bot), cleared),
  ]);
}

const LENGTHS = [
  { of: 'roomSeconds', name: 'seconds a horde room', target: between(15, 45) },
  { of: 'duelTurns', name: 'turns a duel', target: between(3, 6) },
  { of: 'actMinutes', name: 'minutes', target: between(8, 15) },
] as const;

export function lengths(sets: Sets): Band[] {
  const trials = sets.newHero('skilled');
  return LENGTHS.flatMap(({ of, name, target }) =>
    openActs(sets.content).map((_, index) => ({
      name: `act ${index + 1}, median ${name}`,
      target,
      samples: [trials],
      measure(resultsOf: Results) {
        const values = lengthsIn(resultsOf(trials), index + 1)[of];
        return { value: quantile(values, 0.5), shown: describeSpread(values) };
      },
    })),
  );
}

export function deaths(sets: Sets): Band[] {
  const trials = sets.newHero('skilled');
  const measure = (resultsOf: Results) => {
    const dead = resultsOf(trials).filter(({ lostLife }) => lostLife !== null);
    return inPercent(rateOf(dead, ({ lostLife }) => lostLife === 'hearts'));
  };
  return [{ name: 'skilled’s deaths by hearts, not Spirit', target: between(20, 80, '%'), samples: [trials], measure }];
}

export function awakenings(sets: Sets): Band[] {
  const awakened = ({ acts }: Digest): boolean => acts.slice(0, 2).some((act) => act.awakenings > 0);
  return [shareOfRuns('skilled awakens a card before act 3', over(50, '%'), sets.newHero('skilled'), awakened)];
}

/** How far the group that strays most is from the rate of `usual`, in beating act 1. */
function widestGap(
  name: string,
  trials: RunTrial[],
  groupOf: (trial: RunTrial) => string | undefined,
  usual: RunTrial[],
): Band {
  const measure = (resultsOf: Results) => {
    const shareOf = (some: RunTrial[]): number => rateOf(resultsOf(some), beatAct1).share;
    const mean = shareOf(usual);
    const groups = [...new Set(trials.map(groupOf))].map((id) => ({
      id,
      share: shareOf(trials.filter((trial) => groupOf(trial) === id)),
    }));
    const value = Math.max(...groups.map(({ share }) => 100 * Math.abs(share - mean)));
    const ends = [1, -1].flatMap((way) => minBy(groups, ({ share }) => way * share) ?? []);
    const range = ends.map(({ id, share }) => `${id} ${wholePercent(share)}`).join(' to ');
    return { value, shown: `${Math.round(value)} (${range}; mean ${wholePercent(mean)})` };
  };
  return { name, target: atMost(20, ' points'), samples: [...new Set([trials, usual])], measure };
}

export function classes(sets: Sets): Band[] {
  const trials = sets.classesAndFirstActives();
  return [widestGap('widest gap of a class', trials, ({ hero }) => hero?.class, trials)];
}

export function firstActives(sets: Sets): Band[] {
  const trials = sets.classesAndFirstActives();
  return [widestGap('widest gap of a first active', trials, ({ firstActive }) => firstActive, sets.newHero('skilled'))];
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
