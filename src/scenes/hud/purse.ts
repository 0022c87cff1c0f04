import type { GameEvent, Run, World } from '../../entities/index.ts';
import { contains } from '../../rules/geometry.ts';
import { GOLD, MUTED, PAPER } from '../paint/colours.ts';
import { afterglow, easeOut, mix, progress } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { badgeWidth, paintBadge } from './badge.ts';
import { HUD } from './layout.ts';
import { hasMinimap } from './mode.ts';

const COUNT_MS = 700;
const CREDITS = { icon: 'coin', iconScale: 0.8, size: 20, colour: GOLD };
const GOLD_BADGE = { ...CREDITS, icon: 'gold', colour: PAPER };
const GOLD_STAYS = { ms: 5000, fadeMs: 500 };

export function paintBank({ pen, game, view, language }: Picture): void {
  const at = { x: view.w - HUD.margin, y: HUD.firstRowY };
  paintBadge(pen, { ...CREDITS, text: language.t('hud.amount', { amount: game.world.home.bank }) }, at, 1);
  pen.write(language.t('hud.bank'), { ...at, y: at.y + HUD.captionBelow }, { size: 13, colour: MUTED, align: 1 });
}

/** Gold is spent at stalls and omens, and won in duels. */
export function isGoldWanted({ run, place }: World): boolean {
  if (!run || !place) return false;
  if (run.visit || run.reward) return true;
  const room = place.map.rooms.find(({ id }) => id === place.roomId);
  return place.fixtures.some(
    (fixture) => ['stall', 'omen'].includes(fixture.kind) && !fixture.used && room && contains(room.bounds, fixture),
  );
}

/** The right end of the rows beside the minimap. */
export function purseRight({ game, view }: Picture, run: Run): number {
  const besideMap = hasMinimap(game.content, run) ? HUD.minimap.right + HUD.minimap.w + HUD.purseGap : HUD.margin;
  return view.w - mix(besideMap, HUD.margin, game.viewport.duelShare);
}

/** Carried credits, which count up as boxes open, and gold where it is wanted or has just been gained. */
export class PurseView {
  private gain = { t: Number.NEGATIVE_INFINITY, credits: 0 };
  private goldGainedAt = Number.NEGATIVE_INFINITY;

  hear(event: GameEvent): void {
    if (event.type === 'boxOpened') this.gain = { t: event.t, credits: this.uncounted(event.t) + event.credits };
    if (event.type === 'goldGained') this.goldGainedAt = event.t;
  }

  paint(picture: Picture, run: Run): void {
    const { pen, game, now, language } = picture;
    const at = { x: purseRight(picture, run), y: HUD.firstRowY };
    const amount = (amount: number): string => language.t('hud.amount', { amount });
    const pop = (t: number): number => 1 + 0.2 * afterglow(now - t, COUNT_MS);
    const credits = { ...CREDITS, text: amount(Math.max(0, run.credits - this.uncounted(now))) };
    paintBadge(pen, { ...credits, scale: pop(this.gain.t) }, at, 1);
    const lingering = progress(this.goldGainedAt + GOLD_STAYS.ms - now, GOLD_STAYS.fadeMs);
    const gold = { ...GOLD_BADGE, text: amount(run.gold), scale: pop(this.goldGainedAt) };
    const beside = { ...at, x: at.x - badgeWidth(pen, credits) - HUD.purseGap };
    paintBadge(pen.faded(isGoldWanted(game.world) ? 1 : lingering), gold, beside, 1);
  }

  private uncounted(now: number): number {
    return Math.round(this.gain.credits * (1 - easeOut(progress(now - this.gain.t, COUNT_MS))));
  }
}
