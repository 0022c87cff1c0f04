import { nth } from '../../src/content/index.ts';
import { meanOf, rate } from '../runs/statistics.ts';
import { type Band, between, inPercent, type Results, under } from './band.ts';
import { beatAct1, cleared, shareOfRuns } from './fates.ts';
import type { NightHero } from './nightHeroes.ts';
import type { Sets } from './sets.ts';
import type { RunTrial } from './trials.ts';

/** Of `steady`, with the hero that the Night is tuned for. */
function runsOn(sets: Sets, night: number): RunTrial[] {
  return night === 1 ? sets.newHero('steady') : sets.onNight('steady', night, nth(sets.nightHeroes, night - 1).hero);
}

function runsToAfford(sets: Sets, { night, guard, credits: whole }: NightHero): Band {
  // The hero still has what was bought for the Night before.
  const credits = whole - (sets.nightHeroes.find((each) => each.night === night - 1)?.credits ?? 0);
  const trials = runsOn(sets, night - 1);
  const measure = (resultsOf: Results) => {
    const banked = meanOf(resultsOf(trials).map(({ result }) => result.banked));
    const value = credits / banked;
    return { value, shown: `${value.toFixed(1)} (${credits} credits at ${Math.round(banked)} a run)` };
  };
  return {
    name: `runs of Night ${night - 1} that buy Guard ${guard}`,
    target: between(2, 4),
    samples: [trials],
    measure,
  };
}

/** From the dice, so nothing is played. */
export function parries({ nightHeroes }: Sets): Band[] {
  return nightHeroes.flatMap(({ night, guard, parried }) =>
    parried.map((share, index) => ({
      name: `Night ${night}’s hero (Guard ${guard}) parries on Night ${index + 1}`,
      target: index + 1 === night ? between(35, 65, '%') : under(75, '%'),
      samples: [],
      measure: () => ({ value: 100 * share, shown: `${Math.round(100 * share)}%` }),
    })),
  );
}

function blowsParried(name: string, trials: RunTrial[]): Band {
  const measure = (resultsOf: Results) => {
    const total = (what: 'parried' | 'landed') => resultsOf(trials).reduce((sum, { blows }) => sum + blows[what], 0);
    return inPercent(rate(total('parried'), total('parried') + total('landed')));
  };
  return { name, target: between(35, 65, '%'), samples: [trials], measure };
}

export function nights(sets: Sets): Band[] {
  const later = sets.nightHeroes.flatMap((tunedFor) => {
    const { night, hero } = tunedFor;
    const who = `Night ${night}, Guard ${tunedFor.guard}`;
    return [
      runsToAfford(sets, tunedFor),
      shareOfRuns(`${who}: steady clears`, between(10, 40, '%'), runsOn(sets, night), cleared),
      blowsParried(`${who}: steady parries`, runsOn(sets, night)),
      shareOfRuns(`${who}: careless beats act 1`, under(10, '%'), sets.onNight('careless', night, hero, 1), beatAct1),
    ];
  });
  return [blowsParried('Night 1: steady parries', runsOn(sets, 1)), ...later];
}
