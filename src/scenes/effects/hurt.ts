import type { Content } from '../../content/index.ts';
import type { GameEvent } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { DANGER, SPIRIT } from '../paint/colours.ts';
import { afterglow, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fade } from '../paint/shapes.ts';

const FLASH = { ms: 380, depthShare: 0.28 };
const SHAKE_MS = 300;

/** How the latest blow on the hero is felt: the screen's edges flush, and a heavy one shakes the camera. */
export class HurtFeedback {
  private blow = { t: Number.NEGATIVE_INFINITY, tint: DANGER, flash: 0, shakePx: 0 };

  hear(event: GameEvent, { feedback: { hurt } }: Content): void {
    const hurtsSpirit =
      event.type === 'spiritHurt' || (event.type === 'duelHit' && event.target === 'hero' && event.damage > 0);
    if (event.type !== 'heroHurt' && !hurtsSpirit) return;
    const felt = hurt[event.type === 'heroHurt' ? Math.min(event.quarters, hurt.length) - 1 : 0];
    if (felt) this.blow = { ...felt, t: event.t, tint: hurtsSpirit ? SPIRIT : DANGER };
  }

  shake(now: number): Point {
    const px = this.blow.shakePx * afterglow(now - this.blow.t, SHAKE_MS);
    if (px === 0 || matchMedia('(prefers-reduced-motion: reduce)').matches) return { x: 0, y: 0 };
    return { x: px * wave(now, 53), y: px * wave(now, 71) };
  }

  /** The middle stays clear, where the next threat must be read. */
  paintFlash({ pen, view, now }: Picture): void {
    const { t, tint, flash } = this.blow;
    const alpha = flash * afterglow(now - t, FLASH.ms);
    const depth = view.h * FLASH.depthShare;
    pen.draw(fade({ ...view, h: depth }, tint, alpha, 'top'));
    pen.draw(fade({ ...view, y: view.h - depth, h: depth }, tint, alpha, 'bottom'));
    pen.draw(fade({ ...view, w: depth }, tint, alpha, 'left'));
    pen.draw(fade({ ...view, x: view.w - depth, w: depth }, tint, alpha, 'right'));
  }
}
