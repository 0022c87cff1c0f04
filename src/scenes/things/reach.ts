import { type AttackDef, TILES } from '../../content/index.ts';
import type { Facing, Point, Rect } from '../../rules/geometry.ts';
import { toward } from '../../rules/geometry.ts';
import { rotated } from '../../rules/trig.ts';
import { px, TILE, tileOf } from '../../rules/units.ts';
import { type Grid, isSolid, span, tileAt } from '../scenery/grid.ts';

const STEP_PX = TILE / 4;

/** The part of a wave's zone that it will really cross: a wall stops it, and so does the end of its floor. */
export function waveRun(grid: Grid, zone: Rect, fromX: number): Rect {
  const floor = tileOf(zone.y + zone.h + 1);
  const carries = (column: number): boolean =>
    !isSolid(grid, column, floor - 1) &&
    (isSolid(grid, column, floor) || tileAt(grid, column, floor) === TILES.platform);
  let [first, last] = [tileOf(fromX), tileOf(fromX)];
  while (px(first) > zone.x && carries(first - 1)) first--;
  while (px(last + 1) < zone.x + zone.w && carries(last + 1)) last++;
  const x = Math.max(zone.x, px(first));
  return { ...zone, x, w: Math.min(zone.x + zone.w, px(last + 1)) - x };
}

/** What is left of a charge's lane, since the part behind the charger is safe. */
export function laneAhead(lane: Rect, x: number, facing: Facing): Rect {
  return facing > 0 ? { ...lane, x, w: lane.x + lane.w - x } : { ...lane, w: x - lane.x };
}

/** Where each shot of a volley is after `length`, or meets rock, in the order in which they leave. */
export function volleyEnds(
  grid: Grid,
  { count, sweepTurns }: Pick<Extract<AttackDef, { kind: 'bolt' }>, 'count' | 'sweepTurns'>,
  { from, aim, facing }: { from: Point; aim: Point; facing: Facing },
  length: number,
): Point[] {
  return span(0, count).map((shot) => {
    const swept = count > 1 ? shot / (count - 1) - 0.5 : 0;
    const step = rotated(toward(from, aim, STEP_PX), -facing * swept * sweepTurns);
    const end = { ...from };
    for (let flown = 0; flown < length && !isSolid(grid, tileOf(end.x), tileOf(end.y)); flown += STEP_PX) {
      end.x += step.x;
      end.y += step.y;
    }
    return end;
  });
}
