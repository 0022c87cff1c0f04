/** The bands of a whole run: how long it is, and how much of the game it shows. They share the bell's runs by `steady`. */
import type { Content } from '../../src/content/index.ts';
import type { Digest } from '../runs/digest.ts';
import { atLeast, atMost, type Band, between, type Target, under } from './band.ts';
import { ofFinishedRuns, shareOfRuns, stalled } from './fates.ts';
import type { Sets } from './sets.ts';

const MINUTE_MS = 60_000;
/** What a person is taken to need, where a bot needs next to nothing. */
const PACE = { turnMs: 12_000, menuMs: 6000 };
const A_THIRD = 33.3;

/** The shares, in percent, are of the whole: menus belong to neither mode. */
function atPersonsPace({ result: { timeMs, turns }, menus }: Digest) {
  const [realTime, cards] = [timeMs.fight + timeMs.travel, turns * PACE.turnMs];
  const ms = realTime + cards + menus * PACE.menuMs;
  return { minutes: ms / MINUTE_MS, realTime: (100 * realTime) / ms, cards: (100 * cards) / ms };
}

/** Practice rooms belong to no region. */
function roomsOfRegions({ rooms, regions }: Content): number {
  return rooms.all().filter(({ region }) => regions.has(region)).length;
}

export function route(sets: Sets): Band[] {
  const { content } = sets;
  const trials = sets.ringing('steady');
  const median = (name: string, target: Target, figure: (digest: Digest) => number): Band =>
    ofFinishedRuns(name, target, trials, figure);
  return [
    median('minutes', between(17, 24), ({ result }) => result.ms / MINUTE_MS),
    median('travel', under(15, '%'), ({ result }) => (100 * result.timeMs.travel) / result.ms),
    median('monsters met', atMost(60, '%'), ({ met }) => (100 * met.monsters.length) / content.monsters.size),
    median('rooms met', atMost(35, '%'), ({ met }) => (100 * met.rooms.length) / roomsOfRegions(content)),
    median('a person’s minutes', under(35), (digest) => atPersonsPace(digest).minutes),
    median('a person’s real time', atLeast(A_THIRD, '%'), (digest) => atPersonsPace(digest).realTime),
    median('a person’s cards', atLeast(A_THIRD, '%'), (digest) => atPersonsPace(digest).cards),
    shareOfRuns('runs that stall', atMost(0, '%'), trials, stalled),
    shareOfRuns('runs with a room left shut', atMost(0, '%'), trials, ({ isShutIn }) => isShutIn),
  ];
}
