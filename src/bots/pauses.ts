import { distance, type Point } from '../rules/geometry.ts';
import { type Rng, randomInt } from '../rules/rng.ts';
import { TILE, ticks } from '../rules/units.ts';
import type { View } from './view.ts';

const PAUSE = { afterMs: 10_000, longestMs: 4000 };

/** A route that keeps failing may be in step with a ledge that comes and goes. A pause of random length breaks the step. */
export class Pauses {
  private goal: Point = { x: 0, y: 0 };
  private spot: Point = { x: 0, y: 0 };
  private untilTick = 0;
  private nextTick = 0;

  constructor(private readonly rng: Rng) {}

  /** The goal, or where to stand while it pauses. */
  on({ tick, hero: { body }, isSealedIn }: View, goal: Point): Point {
    if (isSealedIn || distance(goal, this.goal) > TILE) {
      this.goal = { x: goal.x, y: goal.y };
      this.untilTick = tick;
      this.nextTick = tick + ticks(PAUSE.afterMs);
    } else if (tick >= this.nextTick && body.grounded) {
      this.spot = { x: body.x, y: body.y };
      this.untilTick = tick + randomInt(this.rng, { min: 0, max: ticks(PAUSE.longestMs) });
      this.nextTick = this.untilTick + ticks(PAUSE.afterMs);
    }
    return tick < this.untilTick ? this.spot : goal;
  }
}
