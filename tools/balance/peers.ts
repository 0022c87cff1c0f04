/** Classes, first actives, regions and bosses, each against its peers, by the rooms that `steady` secures. */
import { openActs } from '../../src/content/index.ts';
import type { Digest } from '../runs/digest.ts';
import { roomsSecured } from '../runs/lengths.ts';
import { meanOf } from '../runs/statistics.ts';
import { atMost, type Band, type Measure, type Results } from './band.ts';
import { outlived } from './fates.ts';
import type { Sets } from './sets.ts';
import type { RunTrial } from './trials.ts';

interface Score {
  peer: string;
  score: number;
}

/** How far the peer that strays most is from the mean of them all, in percent of it. */
function widestGap(scores: readonly Score[]): Measure {
  const peers = [...new Set(scores.map(({ peer }) => peer))]
    .map((id) => {
      const own = scores.filter(({ peer }) => peer === id).map(({ score }) => score);
      return { id, mean: meanOf(own), runs: own.length };
    })
    .sort((a, b) => a.mean - b.mean);
  const usual = meanOf(peers.map(({ mean }) => mean));
  const gaps = peers.map(({ mean }) => 100 * Math.abs(mean / usual - 1));
  const value = peers.length > 1 ? Math.max(...gaps) : Number.NaN;
  const ends = peers.length > 3 ? [...peers.slice(0, 1), ...peers.slice(-1)] : peers;
  const range = ends.map(({ id, mean, runs }) => `${id} ${mean.toFixed(1)} in ${runs}`).join(', ');
  return { value, shown: `${Math.round(value)}% (${range}; mean ${usual.toFixed(1)})` };
}

function compared(name: string, trials: RunTrial[], scoreOf: (run: Digest, trial: RunTrial) => Score | null): Band {
  const measure = (resultsOf: Results) =>
    widestGap(trials.flatMap((trial) => resultsOf([trial]).flatMap((run) => scoreOf(run, trial) ?? [])));
  return { name: `widest gap of ${name}`, target: atMost(20, '%'), samples: [trials], measure };
}

export function classes(sets: Sets): Band[] {
  const scoreOf = (run: Digest, { hero }: RunTrial) => ({ peer: `${hero?.class}`, score: roomsSecured(run) });
  return [compared('a class', sets.classesAndFirstActives(), scoreOf)];
}

export function firstActives(sets: Sets): Band[] {
  const scoreOf = (run: Digest, { firstActive }: RunTrial) => ({ peer: `${firstActive}`, score: roomsSecured(run) });
  return [compared('a first active', sets.classesAndFirstActives(), scoreOf)];
}

/** Rooms count from the act's start, among those who entered it alive. No room follows the last boss, so wins count too. */
export function regions(sets: Sets): Band[] {
  const trials = sets.newHero('steady');
  return openActs(sets.content).flatMap(({ number }) => {
    const roomsBy = (part: 'region' | 'boss') => (run: Digest) => {
      const peer = run.acts[number - 1]?.[part];
      const before = run.acts.slice(0, number - 1).flatMap(({ roomSeconds }) => roomSeconds).length;
      return peer && outlived(run, number - 1) ? { peer, score: roomsSecured(run) - before } : null;
    };
    const win = (run: Digest): Score | null => {
      const peer = run.acts[number - 1]?.boss;
      const isBoss = ({ act, fight }: Digest['costs' | 'falls'][number]) =>
        act === number && (fight === 'body' || fight === 'boss');
      const hasMet = run.costs.some(isBoss) && run.falls.every((fall) => fall.act > number || isBoss(fall));
      return peer && hasMet ? { peer, score: 100 * Number(outlived(run, number)) } : null;
    };
    return [
      compared(`act ${number}’s regions`, trials, roomsBy('region')),
      compared(`act ${number}’s bosses`, trials, roomsBy('boss')),
      compared(`act ${number}’s bosses, by wins`, trials, win),
    ];
  });
}
