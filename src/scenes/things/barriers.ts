import type { Barrier, Place } from '../../entities/index.ts';
import { centreOf } from '../../rules/geometry.ts';
import { GOLD } from '../paint/colours.ts';
import { afterglow, progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';

const SLAM = { ms: 130, flashMs: 260 };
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
  private standing: Place['barriers'] = [];
  private fallen: Place['barriers'] = [];
  private changedAt = 0;

  paint(picture: Picture, { barriers }: Place): void {
    if (barriers !== this.standing) {
      this.fallen = this.standing.filter(({ id }) => !barriers.some((barrier) => barrier.id === id));
      this.standing = barriers;
      this.changedAt = picture.now;
    }
    const age = picture.now - this.changedAt;
    const flash = 0.7 * afterglow(age - SLAM.ms, SLAM.flashMs);
    for (const barrier of barriers) paintBarrier(picture, barrier, 0, progress(age, SLAM.ms) ** 2, flash);
    const sunk = progress(age, FALL_MS) ** 2;
    const fading = { ...picture, pen: picture.pen.faded(1 - sunk) };
    for (const barrier of this.fallen) paintBarrier(fading, barrier, sunk, 1, 0);
  }
}
