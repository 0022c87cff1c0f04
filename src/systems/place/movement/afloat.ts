import type { MovementRules } from '../../../content/index.ts';
import type { Body, Runner } from '../../../entities/index.ts';
import { sweepDown, sweepSideways, type Terrain } from '../terrain/index.ts';

function standAt(body: Body, y: number): void {
  body.y = y;
  body.vy = 0;
  body.grounded = true;
}

/** After a tick of travel from `fromY`: a turtle carries the runner, the tide's surface bears it, and its depths lift it. */
export function keepAfloat(
  rules: MovementRules,
  terrain: Terrain,
  runner: Runner,
  fromY: number,
  wasGrounded: boolean,
): void {
  const { waters } = terrain;
  if (!waters) return;
  const { body } = runner;
  const lane = waters.laneUnder(body, fromY, rules);
  if (lane && !terrain.blocks(body.x, lane.y, rules.bodyPx)) {
    standAt(body, lane.y);
    sweepSideways(terrain, body, rules.bodyPx, waters.turtleX(lane) - waters.turtleX(lane, -1));
    return;
  }
  const depth = waters.depthAt(body.x, body.y);
  if (!waters.bears(body, depth, fromY, wasGrounded)) {
    if (depth > 0) waters.buoy(runner, rules);
    return;
  }
  // The ebb sets the feet down on any floor that it uncovers.
  if (depth < 0) sweepDown(terrain, body, rules.bodyPx, -depth);
  const y = depth < 0 ? body.y : body.y - depth;
  if (!terrain.blocks(body.x, y, rules.bodyPx)) standAt(body, y);
}
