import type { Place } from '../../entities/index.ts';
import { distance, type Point } from '../../rules/geometry.ts';
import { px } from '../../rules/units.ts';

/** Nothing moves this far in one tick unless it was put there. */
const TELEPORT_PX = px(3);

/** Remembers where things were one tick ago, so that views can draw them in between. */
export class Motion {
  private before = new WeakMap<Point, Point>();

  remember(place: Place | null): void {
    if (!place) return;
    const bodies = [place.avatar, ...place.monsters].map(({ body }) => body);
    for (const thing of [
      place.camera,
      ...bodies,
      ...place.conjured,
      ...place.arrows,
      ...place.hazards,
      ...place.pickups,
    ]) {
      this.before.set(thing, { x: thing.x, y: thing.y });
    }
  }

  between(thing: Point, alpha: number): Point {
    const before = this.before.get(thing);
    if (!before || distance(before, thing) > TELEPORT_PX) return { x: thing.x, y: thing.y };
    return { x: before.x + (thing.x - before.x) * alpha, y: before.y + (thing.y - before.y) * alpha };
  }
}
