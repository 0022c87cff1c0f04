import { type Content, TILES } from '../../../content/index.ts';
import type { LevelMap } from '../../../entities/index.ts';
import { boxAround, overlaps, type Point } from '../../../rules/geometry.ts';
import { rotated, sinTurns } from '../../../rules/trig.ts';
import { px, ticks, tileCentre, tileOf } from '../../../rules/units.ts';
import { heroHurtBox } from '../../place/movement/index.ts';
import type { Play } from '../../sim.ts';
import { hurtByDevice } from '../combat/index.ts';

/** Neighbours swing out of step. */
const PHASE_PER_COLUMN = 0.07;

export function pivotsOf({ rows, firstColumn }: LevelMap): Point[] {
  return rows.flatMap((marks, row) =>
    [...marks].flatMap((mark, column) =>
      mark === TILES.pivot ? { x: tileCentre(firstColumn + column), y: px(row) } : [],
    ),
  );
}

/** The middle of the log that hangs from a pivot, at a tick of the act's clock. */
export function logAt({ rules }: Content, pivot: Point, clockTicks: number): Point {
  const { rope, periodMs, swingTurns } = rules.devices.log;
  const angle = swingTurns * sinTurns(clockTicks / ticks(periodMs) + tileOf(pivot.x) * PHASE_PER_COLUMN);
  const offset = rotated({ x: 0, y: px(rope) }, angle);
  return { x: pivot.x + offset.x, y: pivot.y + offset.y };
}

export function swingLogs(play: Play): void {
  const { content, place, run } = play;
  const { rope, sizePx, quarters } = content.rules.devices.log;
  const reach = px(rope) + sizePx.w + content.rules.movement.hurtBoxPx.w;
  const depth = px(rope) + sizePx.h + content.rules.movement.hurtBoxPx.h;
  for (const pivot of place.pivots) {
    if (Math.abs(pivot.x - place.avatar.body.x) > reach || Math.abs(pivot.y - place.avatar.body.y) > depth) continue;
    const log = boxAround(logAt(content, pivot, run.clockTicks), sizePx);
    if (overlaps(log, heroHurtBox(play))) hurtByDevice(play, quarters, { kind: 'log' });
  }
}
