import type { Point } from '../rules/geometry.ts';
import type { Stretch } from './stretches.ts';
import { stretchesOf } from './stretches.ts';

/** The marks of the Night Market's devices. The two kinds of lantern ledge take turns to go dark. */
export const MARKET_TILES = { lantern: 'L', lateLantern: 'l', roof: 'R', cord: '-', hoist: ':' } as const;

const { lantern, lateLantern, roof, cord, hoist } = MARKET_TILES;
/** Clear rows that a rider needs over a roof. */
const HEADROOM = 2;

export interface LanternLedge extends Stretch {
  isLate: boolean;
}

export interface RoofTrack extends Stretch {
  /** In tiles, from where the roof is drawn to the far end of its cord. */
  travel: Point;
}

export function isLanternMark(mark: string | undefined): boolean {
  return mark === lantern || mark === lateLantern;
}

export function lanternLedgesIn(rows: readonly string[]): LanternLedge[] {
  return stretchesOf(rows, lantern, lateLantern).map((each) => ({
    ...each,
    isLate: rows[each.row]?.[each.column] === lateLantern,
  }));
}

function countWhile(holds: (step: number) => boolean | undefined): number {
  let count = 0;
  while (holds(count + 1)) count++;
  return count;
}

function travelOf(rows: readonly string[], { column, row, length }: Stretch): Point {
  const isCord = (at: number): boolean => rows[row]?.[at] === cord;
  const isHoist = (at: number) => rows[at]?.slice(column, column + length).includes(hoist);
  return {
    x: countWhile((step) => isCord(column + length - 1 + step)) - countWhile((step) => isCord(column - step)),
    y: countWhile((step) => isHoist(row + step)) - countWhile((step) => isHoist(row - step)),
  };
}

export function roofTracksIn(rows: readonly string[]): RoofTrack[] {
  return stretchesOf(rows, roof).map((each) => ({ ...each, travel: travelOf(rows, each) }));
}

/** Why a roof cannot be ridden from end to end, or null. */
export function faultOfRoof(rows: readonly string[], track: RoofTrack, solid: string): string | null {
  const { column, row, length, travel } = track;
  if ((travel.x === 0) === (travel.y === 0))
    return `a roof needs either "${cord}" on one side of it, or "${hoist}" above or below it`;
  const [left, right] = [column + Math.min(0, travel.x), column + length + Math.max(0, travel.x)];
  const swept = rows.slice(Math.max(0, row + Math.min(0, travel.y) - HEADROOM), row + Math.max(0, travel.y) + 1);
  const isBlocked = swept.some((marks) => marks.slice(left, right).includes(solid));
  return isBlocked ? `a roof needs ${HEADROOM} rows clear of "${solid}" above all of its way` : null;
}
