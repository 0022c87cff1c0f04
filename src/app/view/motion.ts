import type { Place } from '../../entities/index.ts';
import { lengthOf, type Point } from '../../rules/geometry.ts';
import { px } from '../../rules/units.ts';

/** Nothing moves this far in one tick unless it was put there. */
const TELEPORT_PX = px(3);

/** Remembers where things were one tick ago, so that views can draw them in between. */
export class Motion {
  private before = new WeakMap<Point, Point>();

  remember(place: Place | null): void {
    if (!place) return;
    this.note(place.camera);
    this.note(place.avatar.body);
    for (const { body } of place.monsters) this.note(body);
    for (const things of [place.conjured, place.arrows, place.hazards, place.pickups]) {
      for (const thing of things) this.note(thing);
    }
  }

  between(thing: Point, alpha: number): Point {
    const { x, y } = thing;
    const before = this.before.get(thing);
    if (!before || lengthOf(x - before.x, y - before.y) > TELEPORT_PX) return { x, y };
    return { x: before.x + (x - before.x) * alpha, y: before.y + (y - before.y) * alpha };
  }

  private note(thing: Point): void {
    const before = this.before.get(thing);
    if (before) {
      before.x = thing.x;
      before.y = thing.y;
    } else this.before.set(thing, { x: thing.x, y: thing.y });
  }
}
