import type { Barrier, GameEvent, Place } from '../../entities/index.ts';
import { centreOf } from '../../rules/geometry.ts';
import { GOLD, SPIRIT } from '../paint/colours.ts';
import { afterglow, progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';

export const SLAM = { ms: 130, flashMs: 260, reboundMs: 170, rebound: 0.09 };
const FALL_MS = 420;
const ART_LENGTH = 128;
const LOOKS = { bars: { name: 'objects/barrier', tint: GOLD }, seal: { name: 'objects/boss_seal', tint: SPIRIT } };

/** `from` and `to` are the part of the doorway that is barred, from its top (0) to its bottom (1). */
function paintBarrier({ pen, now }: Picture, { rect, look }: Barrier, from: number, to: number, flash: number): void {
  const { name, tint } = LOOKS[look];
  const isHatch = rect.w > rect.h;
  const length = Math.max(rect.w, rect.h);
  const shift = ((from + to) / 2 - 0.5) * length;
  const middle = centreOf(rect);
  const at = isHatch ? { x: middle.x + shift, y: middle.y } : { x: middle.x, y: middle.y + shift };
  const halo = (to - from) * (0.5 + 0.08 * wave(now, 900)) + 0.5 * flash;
  pen.draw(glow(at, { w: rect.w + 80, h: rect.h + 80 }, tint, halo));
  const scaleY = ((to - from) * length) / ART_LENGTH;
  pen.draw({ name, ...at, turn: isHatch ? -Math.PI / 2 : 0, scaleY, flash });
}

/** Bars slam down from the lintel. Bars and seals sink away when they are gone from the world. */
export class BarriersView {
  private last: Pick<Place, 'map' | 'barriers'> | null = null;
  private sinking = { t: Number.NEGATIVE_INFINITY, barriers: [] as Barrier[] };
  private sealedAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly onGone: (barrier: Barrier, now: number) => void) {}

  hear({ type, t }: GameEvent): void {
    if (type === 'roomSealed') this.sealedAt = t;
  }

  paint(picture: Picture, { map, barriers }: Place): void {
    const { pen, now } = picture;
    const before = this.last?.map === map ? this.last.barriers : [];
    const gone = before.filter(({ id }) => !barriers.some((barrier) => barrier.id === id));
    if (gone.length > 0) this.sinking = { t: now, barriers: gone };
    for (const barrier of gone) this.onGone(barrier, now);
    this.last = { map, barriers };
    const sunk = progress(now - this.sinking.t, FALL_MS) ** 2;
    for (const barrier of this.sinking.barriers)
      paintBarrier({ ...picture, pen: pen.faded(1 - sunk) }, barrier, sunk, 1, 0);
    for (const barrier of barriers) {
      const age = barrier.look === 'bars' ? now - this.sealedAt : Number.POSITIVE_INFINITY;
      const rebound = SLAM.rebound * Math.sin(Math.PI * progress(age - SLAM.ms, SLAM.reboundMs));
      paintBarrier(
        picture,
        barrier,
        0,
        progress(age, SLAM.ms) ** 2 - rebound,
        0.7 * afterglow(age - SLAM.ms, SLAM.flashMs),
      );
    }
  }
}
