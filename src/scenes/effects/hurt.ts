import type { Content } from '../../content/index.ts';
import type { GameEvent } from '../../entities/index.ts';
import { DANGER, SPIRIT } from '../paint/colours.ts';
import { afterglow } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fade } from '../paint/shapes.ts';

const FLASH = { ms: 380, depthShare: 0.28 };

/** How strongly an event is felt, and in what colour, if it is a blow on the hero. */
export function feltBlow(event: GameEvent, { feedback: { hurt } }: Content) {
  const hurtsSpirit =
    event.type === 'spiritHurt' || (event.type === 'duelHit' && event.target === 'hero' && event.damage > 0);
  if (event.type !== 'heroHurt' && !hurtsSpirit) return undefined;
  const felt = hurt[event.type === 'heroHurt' ? Math.min(event.quarters, hurt.length) - 1 : 0];
  return felt && { ...felt, tint: hurtsSpirit ? SPIRIT : DANGER };
}

/** The screen's edges flush with the latest blow on the hero. */
export class HurtFeedback {
  private blow = { t: Number.NEGATIVE_INFINITY, tint: DANGER, flash: 0 };

  hear(event: GameEvent, content: Content): void {
    const felt = feltBlow(event, content);
    if (felt) this.blow = { ...felt, t: event.t };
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
