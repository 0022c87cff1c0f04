import { hurtBy } from '../../app/view/impact.ts';
import type { Content } from '../../content/index.ts';
import type { GameEvent } from '../../entities/index.ts';
import { DANGER, SPIRIT } from '../paint/colours.ts';
import { afterglow } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fade } from '../paint/shapes.ts';

const FLASH = { ms: 380, depthShare: 0.28 };

/** The screen's edges flush with the latest blow on the hero. */
export class HurtFeedback {
  private blow = { t: Number.NEGATIVE_INFINITY, tint: DANGER, flash: 0 };

  hear(event: GameEvent, content: Content): void {
    const felt = hurtBy(event, content);
    if (felt) this.blow = { t: event.t, flash: felt.flash, tint: event.type === 'heroHurt' ? DANGER : SPIRIT };
  }

  /** The middle stays clear, where the next threat must be read. */
  paintFlash({ pen, view, now, comfort }: Picture): void {
    if (comfort.noFlashes) return;
    const { t, tint, flash } = this.blow;
    const alpha = flash * afterglow(now - t, FLASH.ms);
    if (alpha <= 0) return;
    const depth = view.h * FLASH.depthShare;
    pen.draw(fade({ ...view, h: depth }, tint, alpha, 'top'));
    pen.draw(fade({ ...view, y: view.h - depth, h: depth }, tint, alpha, 'bottom'));
    pen.draw(fade({ ...view, w: depth }, tint, alpha, 'left'));
    pen.draw(fade({ ...view, x: view.w - depth, w: depth }, tint, alpha, 'right'));
  }
}
