import { nth } from '../../src/content/index.ts';
import { roomsSecured } from '../runs/lengths.ts';
import { meanOf } from '../runs/statistics.ts';
import { type Band, between, type Results, under } from './band.ts';
import { beatAct1, cleared, shareOfRuns } from './firstNight.ts';
import type { NightHero } from './nightHeroes.ts';
import type { Sets } from './sets.ts';
import type { RunTrial } from './trials.ts';

export function ladder(sets: Sets): Band[] {
  const { hero } = nth(sets.nightHeroes, 1);
  return sets.nightHeroes.map(({ night }) => {
    const samples = [night - 1, night].map((each) => sets.onNight('novice', each, hero));
    const measure = (resultsOf: Results) => {
      const [before, now] = samples.map((trials) => meanOf(resultsOf(trials).map(roomsSecured))) as [number, number];
      return { value: now - before, shown: `${now.toFixed(1)} against ${before.toFixed(1)}` };
    };
    const target = { ...under(0), text: `under Night ${night - 1}’s` };
    return { name: `Night ${night}, rooms that novice secures`, target, samples, measure };
  });
}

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

export function guard(sets: Sets): Band[] {
  return sets.nightHeroes.flatMap((tunedFor) => {
    const { night, hero } = tunedFor;
    const who = `Night ${night}, Guard ${tunedFor.guard}`;
    return [
      runsToAfford(sets, tunedFor),
      shareOfRuns(`${who}: steady clears`, between(10, 40, '%'), runsOn(sets, night), cleared),
      shareOfRuns(`${who}: careless beats act 1`, under(15, '%'), sets.onNight('careless', night, hero, 1), beatAct1),
    ];
  });
}
