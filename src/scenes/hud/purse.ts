import type { GameEvent, Run, World } from '../../entities/index.ts';
import { currentRoom } from '../../entities/index.ts';
import { contains } from '../../rules/geometry.ts';
import { GOLD, MUTED, PAPER } from '../paint/colours.ts';
import { afterglow, easeOut, mix, progress } from '../paint/easing.ts';
import { Memo } from '../paint/memo.ts';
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
  const room = currentRoom(place);
  return place.fixtures.some(
    (fixture) => ['stall', 'omen'].includes(fixture.kind) && !fixture.used && room && contains(room.bounds, fixture),
  );
}

/** The minimap has faded before the purse slides into its corner, and comes back only once the purse has left. */
export function cornerShares(duelShare: number): { minimap: number; purse: number } {
  return { minimap: progress(0.5 - duelShare, 0.5), purse: progress(duelShare - 0.5, 0.5) };
}

/** The right end of the rows beside the minimap. */
export function purseRight({ game, view }: Picture, run: Run): number {
  const besideMap = hasMinimap(game.content, run) ? HUD.minimap.right + HUD.minimap.w + HUD.purseGap : HUD.margin;
  return view.w - mix(besideMap, HUD.margin, cornerShares(game.viewport.duelShare).purse);
}

function popOf(sinceMs: number): number {
  return 1 + 0.2 * afterglow(sinceMs, COUNT_MS);
}

/** Carried credits, which count up as boxes open, and gold where it is wanted or has just been gained. */
export class PurseView {
  private gain = { t: Number.NEGATIVE_INFINITY, credits: 0 };
  private goldGainedAt = Number.NEGATIVE_INFINITY;
  private readonly isGoldWanted = new Memo<boolean>();

  hear(event: GameEvent): void {
    if (event.type === 'boxOpened') this.gain = { t: event.t, credits: this.uncounted(event.t) + event.credits };
    if (event.type === 'goldGained') this.goldGainedAt = event.t;
  }

  paint(picture: Picture, run: Run): void {
    const { game, now, language } = picture;
    const right = purseRight(picture, run);
    const counted = Math.max(0, run.credits - this.uncounted(now));
    const creditsPop = popOf(now - this.gain.t);
    const goldPop = popOf(now - this.goldGainedAt);
    const isWanted = this.isGoldWanted.of([game.changes.revision], () => isGoldWanted(game.world));
    const goldShare = isWanted ? 1 : progress(this.goldGainedAt + GOLD_STAYS.ms - now, GOLD_STAYS.fadeMs);
    picture.pen.keep(this, [right, counted, creditsPop, run.gold, goldPop, goldShare], (pen) => {
      const at = { x: right, y: HUD.firstRowY };
      const credits = { ...CREDITS, text: language.t('hud.amount', { amount: counted }), scale: creditsPop };
      paintBadge(pen, credits, at, 1);
      const gold = { ...GOLD_BADGE, text: language.t('hud.amount', { amount: run.gold }), scale: goldPop };
      paintBadge(pen.faded(goldShare), gold, { x: right - badgeWidth(pen, credits) - HUD.purseGap, y: at.y }, 1);
    });
  }

  private uncounted(now: number): number {
    return Math.round(this.gain.credits * (1 - easeOut(progress(now - this.gain.t, COUNT_MS))));
  }
}
