import type { Barrier, GameEvent, Place } from '../../entities/index.ts';
import { centreOf } from '../../rules/geometry.ts';
import { GOLD } from '../paint/colours.ts';
import { afterglow, progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';

export const SLAM = { ms: 130, flashMs: 260 };
const FALL_MS = 420;
const ART_LENGTH = 128;

/** `from` and `to` are the part of the doorway that is barred, from its top (0) to its bottom (1). */
function paintBarrier({ pen, now }: Picture, { rect }: Barrier, from: number, to: number, flash: number): void {
  const isHatch = rect.w > rect.h;
  const length = Math.max(rect.w, rect.h);
  const shift = ((from + to) / 2 - 0.5) * length;
  const middle = centreOf(rect);
  const at = isHatch ? { x: middle.x + shift, y: middle.y } : { x: middle.x, y: middle.y + shift };
  const halo = (to - from) * (0.5 + 0.08 * wave(now, 900)) + 0.5 * flash;
  pen.draw(glow(at, { w: rect.w + 80, h: rect.h + 80 }, GOLD, halo));
  const scaleY = ((to - from) * length) / ART_LENGTH;
  pen.draw({ name: 'objects/barrier', ...at, turn: isHatch ? -Math.PI / 2 : 0, scaleY, flash });
}

/** Barriers slam down from the lintel, and sink away when they are gone from the world. */
export class BarriersView {
  private lastStanding: Place['barriers'] = [];
  private sealedAt = Number.NEGATIVE_INFINITY;
  private securedAt = Number.NEGATIVE_INFINITY;

  hear({ type, t }: GameEvent): void {
    if (type === 'roomSealed') this.sealedAt = t;
    if (type === 'roomSecured') this.securedAt = t;
  }

  paint(picture: Picture, { barriers }: Place): void {
    const { pen, now } = picture;
    if (barriers.length === 0) {
      const sunk = progress(now - this.securedAt, FALL_MS) ** 2;
      for (const barrier of this.lastStanding)
        paintBarrier({ ...picture, pen: pen.faded(1 - sunk) }, barrier, sunk, 1, 0);
      return;
    }
    this.lastStanding = barriers;
    const age = now - this.sealedAt;
    const flash = 0.7 * afterglow(age - SLAM.ms, SLAM.flashMs);
    for (const barrier of barriers) paintBarrier(picture, barrier, 0, progress(age, SLAM.ms) ** 2, flash);
  }
}
