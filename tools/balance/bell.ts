/** The bands of the bell and the echo. One set of runs by `steady` serves them all. */
import type { Digest, HordeDigest } from '../runs/digest.ts';
import { roomsSecured } from '../runs/lengths.ts';
import { meanOf, rateOf, ratioOfSums, wholePercent } from '../runs/statistics.ts';
import { atLeast, type Band, between, inPercent, type Measure, over, type Target, under } from './band.ts';
import { cleared, shareOfRuns } from './fates.ts';
import type { Sets } from './sets.ts';
import type { RunTrial } from './trials.ts';

type Amount = (hordes: HordeDigest) => number;

/** Over all acts, and then for each. */
function ratioInHordes(name: string, target: Target, trials: RunTrial[], part: Amount, whole: Amount, scale = 1): Band {
  const show = (ratio: number): string => (scale === 1 ? ratio.toFixed(2) : wholePercent(ratio));
  const ratioIn = (digests: readonly Digest[], act?: number) =>
    ratioOfSums(
      digests.map(({ acts }) => {
        const some = acts.filter((_, index) => index === (act ?? index)).map(({ hordes }) => hordes);
        const sumOf = (amount: Amount): number => some.reduce((sum, hordes) => sum + amount(hordes), 0);
        return [sumOf(part), sumOf(whole)];
      }),
    );
  return {
    name,
    target,
    samples: [trials],
    measure(resultsOf): Measure {
      const digests = resultsOf(trials);
      const { ratio, low, high } = ratioIn(digests);
      const acts = Array.from({ length: Math.max(0, ...digests.map(({ acts }) => acts.length)) }, (_, act) => act);
      const byAct = acts.map((act) => show(ratioIn(digests, act).ratio)).join(', ');
      return { value: ratio * scale, shown: `${show(ratio)} (${show(low)} to ${show(high)}; by act ${byAct})` };
    },
  };
}

/** Only seeds that both have played count. */
function roomsAgainst(name: string, target: Target, these: RunTrial[], those: RunTrial[]): Band {
  return {
    name,
    target,
    samples: [these, those.slice(0, these.length)],
    measure(resultsOf): Measure {
      const pairs = these.flatMap((trial): [number, number][] => {
        const [a, b] = resultsOf([trial, ...those.filter(({ seed }) => seed === trial.seed)]).map(roomsSecured);
        return a === undefined || b === undefined ? [] : [[a, b]];
      });
      const { ratio, low, high } = ratioOfSums(pairs);
      const means = [0, 1].map((side) => meanOf(pairs.map((pair) => pair[side] ?? 0)).toFixed(1)).join(' against ');
      return { value: ratio, shown: `${ratio.toFixed(2)} (${low.toFixed(2)} to ${high.toFixed(2)}; ${means})` };
    },
  };
}

/** A mere change of order is shown, but does not count. */
function echoChangesPlay(trials: RunTrial[]): Band {
  return {
    name: 'bell turns that the echo changes',
    target: atLeast(25, '%'),
    samples: [trials],
    measure(resultsOf): Measure {
      const turns = resultsOf(trials).flatMap(({ echoInfluences }) => echoInfluences);
      const { value, shown } = inPercent(rateOf(turns, (change) => change === 'plays'));
      return {
        value,
        shown: `${shown}; ${wholePercent(rateOf(turns, (change) => change !== 'none').share)} with order`,
      };
    },
  };
}

export function bell(sets: Sets): Band[] {
  const steady = sets.ringing('steady');
  const [silent, once, skilled] = [sets.ringing('steady', 0), sets.ringing('steady', 1), sets.ringing('skilled', 0)];
  const rings: Amount = (hordes) => hordes.rings;
  return [
    ratioInHordes('rings a horde room', between(0.8, 1.5), steady, rings, ({ rooms }) => rooms),
    ratioInHordes('pack’s health that a ring removes', between(25, 50, '%'), steady, (h) => h.removed, rings, 100),
    ratioInHordes(
      'echo’s share of damage in hordes',
      between(25, 40, '%'),
      steady,
      ({ echoDamage }) => echoDamage,
      ({ damage }) => damage,
      100,
    ),
    echoChangesPlay(steady),
    roomsAgainst('steady’s rooms, against no bell', atLeast(1.25), steady, silent),
    roomsAgainst('rooms with one ring, against ringing on', under(1), once, steady),
    shareOfRuns('skilled clears with no bell', over(0, '%'), skilled, cleared),
  ];
}
