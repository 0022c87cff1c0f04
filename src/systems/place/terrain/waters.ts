import { type Content, type MovementRules, stretchesOf, TILES } from '../../../content/index.ts';
import type { Body, LevelMap, Room, Runner } from '../../../entities/index.ts';
import { clamp, contains, overlaps, type Rect } from '../../../rules/geometry.ts';
import { sinTurns } from '../../../rules/trig.ts';
import { px, TICK_SECONDS, TILE, ticks, tileOf } from '../../../rules/units.ts';

type Rules = Pick<Content['rules']['devices'], 'tide' | 'turtle'>;
type Chart = Pick<LevelMap, 'rows' | 'firstColumn'> & { rooms: readonly Pick<Room, 'bounds'>[] };

/** More than the tide moves in a tick, so that feet on it stay on it. */
const CLING_PX = 3;
/** Neighbouring turtles swim out of step. */
const PHASE_PER_ROW = 0.125;

/** Each unbroken row of a mark, one tile high. */
function runsOf({ rows, firstColumn }: Chart, mark: string): Rect[] {
  return stretchesOf(rows, mark).map(({ column, row, length }) => ({
    x: px(firstColumn + column),
    y: px(row),
    w: px(length),
    h: TILE,
  }));
}

/** From its tide line down to its deepest floor. A hatch holds water. */
function poolUnder({ rows, firstColumn, rooms }: Chart, line: Rect): Rect {
  const bounds = rooms.find((room) => contains(room.bounds, line))?.bounds;
  const lastRow = (bounds ? tileOf(bounds.y + bounds.h) : rows.length) - 1;
  let deepest = 0;
  for (let column = tileOf(line.x); column < tileOf(line.x + line.w); column++) {
    let row = tileOf(line.y);
    while (row < lastRow && rows[row]?.[column - firstColumn] !== TILES.solid) row++;
    deepest = Math.max(deepest, row);
  }
  return { ...line, h: px(deepest) - line.y };
}

/** A map's pools and turtles. Where they are follows from the act's clock, so nothing of them is saved. */
export class Waters {
  clockTicks = 0;

  private constructor(
    private readonly rules: Rules,
    readonly pools: readonly Rect[],
    readonly lanes: readonly Rect[],
  ) {}

  /** null if the map, or that area of it, has none. */
  static of(rules: Rules, map: Chart, area?: Rect): Waters | null {
    const within = (mark: string): Rect[] => runsOf(map, mark).filter((run) => !area || overlaps(area, run));
    const pools = within(TILES.tide).map((line) => poolUnder(map, line));
    const lanes = within(TILES.turtle);
    return pools.length + lanes.length > 0 ? new Waters(rules, pools, lanes) : null;
  }

  /** How full every pool is, from 0 to 1, so many ticks from now. An act begins at low tide. */
  fullness(later = 0): number {
    const { periodMs, slack } = this.rules.tide;
    const swing = sinTurns((this.clockTicks + later) / ticks(periodMs) - 0.25);
    return clamp(0.5 + (0.5 + slack) * swing, 0, 1);
  }

  surfaceOf(pool: Rect, later = 0): number {
    return pool.y + pool.h * (1 - this.fullness(later));
  }

  /** The middle of the turtle's back, which is level with the lane's top. It slows to turn at each end. */
  turtleX({ x, y, w }: Rect, later = 0): number {
    const { width, speed } = this.rules.turtle;
    const reach = Math.max(TILE, w - px(width)) / 2;
    const turnsPerTick = (px(speed) * TICK_SECONDS) / (4 * reach);
    return x + w / 2 + reach * sinTurns((this.clockTicks + later) * turnsPerTick + tileOf(y) * PHASE_PER_ROW);
  }

  /** The pool that these feet are in or just over, whatever the tide. */
  poolAt(x: number, y: number): Rect | undefined {
    for (const pool of this.pools) {
      if (x >= pool.x && x <= pool.x + pool.w && y >= pool.y - CLING_PX && y <= pool.y + pool.h) return pool;
    }
    return undefined;
  }

  /** How far under the surface these feet are: 0 on it, and less above it or where it is dry. */
  depthAt(x: number, y: number): number {
    const pool = this.poolAt(x, y);
    return pool && this.fullness() > 0 ? y - this.surfaceOf(pool) : Number.NEGATIVE_INFINITY;
  }

  /** The lane whose turtle has just come under feet that were at `fromY`. */
  laneUnder({ x, y, vy }: Body, fromY: number, { bodyPx }: MovementRules): Rect | undefined {
    if (vy < 0) return undefined;
    const reach = (px(this.rules.turtle.width) + bodyPx.w) / 2;
    for (const lane of this.lanes) {
      if (fromY <= lane.y && y >= lane.y && Math.abs(x - this.turtleX(lane, -1)) <= reach) return lane;
    }
    return undefined;
  }

  /** Whether feet at that depth, which were at `fromY`, stand on the surface. */
  bears({ y, vy, grounded }: Body, depth: number, fromY: number, wasGrounded: boolean): boolean {
    if (vy < 0 || fromY > y - depth + CLING_PX) return false;
    return depth >= 0 || (wasGrounded && !grounded && depth >= -CLING_PX);
  }

  /** The deeper the start, the higher it is thrown clear. */
  buoy({ body, legs }: Runner, { airJumps }: MovementRules): void {
    const { speed, acceleration } = this.rules.tide.lift;
    body.vy = Math.max(-px(speed), body.vy - px(acceleration) * TICK_SECONDS);
    body.grounded = false;
    legs.jumpFromY = null;
    legs.airJumpsLeft = airJumps;
  }
}
