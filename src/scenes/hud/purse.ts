import type { GameEvent, Run } from '../../entities/index.ts';
import { GOLD, MUTED, PAPER } from '../paint/colours.ts';
import { afterglow, easeOut, mix, progress } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { paintBadge } from './badge.ts';
import { HUD } from './layout.ts';
import { hasMinimap } from './mode.ts';

const COUNT_MS = 700;
const CREDITS = { icon: 'coin', iconScale: 0.8, size: 20, colour: GOLD };

export function paintBank({ pen, game, view, language }: Picture): void {
  const at = { x: view.w - HUD.margin, y: HUD.firstRowY };
  paintBadge(pen, { ...CREDITS, text: language.t('hud.amount', { amount: game.world.home.bank }) }, at, 1);
  pen.write(language.t('hud.bank'), { ...at, y: at.y + HUD.captionBelow }, { size: 13, colour: MUTED, align: 1 });
}

/** Carried credits, which count up as boxes open, and gold while there is any. */
export class PurseView {
  private gain = { t: Number.NEGATIVE_INFINITY, credits: 0 };

  hear(event: GameEvent): void {
    if (event.type === 'boxOpened') this.gain = { t: event.t, credits: this.uncounted(event.t) + event.credits };
  }

  paint({ pen, game, view, now, language }: Picture, run: Run): void {
    const { credits, gold } = run;
    const besideMap = hasMinimap(game.content, run) ? HUD.minimap.right + HUD.minimap.w + HUD.purseGap : HUD.margin;
    const x = view.w - mix(besideMap, HUD.margin, game.viewport.duelShare);
    const text = language.t('hud.amount', { amount: Math.max(0, credits - this.uncounted(now)) });
    const scale = 1 + 0.2 * afterglow(now - this.gain.t, COUNT_MS);
    paintBadge(pen, { ...CREDITS, text, scale }, { x, y: HUD.firstRowY }, 1);
    if (gold === 0) return;
    const badge = {
      icon: 'gold',
      iconScale: 0.8,
      text: language.t('hud.amount', { amount: gold }),
      size: 17,
      colour: PAPER,
    };
    paintBadge(pen, badge, { x, y: HUD.secondRowY }, 1);
  }

  private uncounted(now: number): number {
    return Math.round(this.gain.credits * (1 - easeOut(progress(now - this.gain.t, COUNT_MS))));
  }
}
