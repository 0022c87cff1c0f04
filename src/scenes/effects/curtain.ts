import type { GameEvent } from '../../entities/index.ts';
import { INK } from '../paint/colours.ts';
import { afterglow } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fill } from '../paint/shapes.ts';

const LIFT_MS: Partial<Record<GameEvent['type'], number>> = { heroWarped: 380, actStarted: 700 };

/** The picture comes back out of the dark when the hero is suddenly somewhere else. */
export class Curtain {
  private fell = { t: Number.NEGATIVE_INFINITY, ms: 1 };

  hear({ type, t }: GameEvent): void {
    const ms = LIFT_MS[type];
    if (ms) this.fell = { t, ms };
  }

  paint({ pen, view, now }: Picture): void {
    pen.draw(fill(view, INK, afterglow(now - this.fell.t, this.fell.ms) ** 2));
  }
}
