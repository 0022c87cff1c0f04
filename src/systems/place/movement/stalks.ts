import type { MovementRules } from '../../../content/index.ts';
import type { Body, Runner, Steering } from '../../../entities/index.ts';
import { px, tileOf } from '../../../rules/units.ts';
import type { Terrain } from '../terrain/index.ts';

/** Whether a body is coming down on a stalk's crown. From below, it passes through. */
export function isBendingStalk(terrain: Terrain, body: Body): boolean {
  return body.vy > 0 && terrain.springs(body.x, body.y);
}

/**
 * One tick on a stalk: the runner sinks with it until it is fully bent. Returns how high that throws, in pixels, or 0
 * while it still bends. The depth of the feet is all the state there is, so a rehearsed move and a save need no more.
 */
export function bendStalk({ stalk }: MovementRules, { body }: Runner, { jumpHeld }: Steering): number {
  body.vy = px(stalk.sinkSpeed);
  if (body.y - px(tileOf(body.y)) < px(stalk.bend)) return 0;
  return px(jumpHeld ? stalk.heldHeight : stalk.height);
}
