import type { GameEvent, Run } from '../../entities/index.ts';
import { inflate, type Point } from '../../rules/geometry.ts';
import { heartFills } from '../../rules/hearts.ts';
import { QUARTERS_PER_HEART } from '../../rules/units.ts';
import { heroOf, levelBand, manaMatters } from '../../systems/queries/index.ts';
import { BLOCK, DANGER, INK, JADE, PALE_SPIRIT, SLATE } from '../paint/colours.ts';
import { afterglow, mix, progress, wave } from '../paint/easing.ts';
import { Memo } from '../paint/memo.ts';
import type { Picture } from '../paint/picture.ts';
import { fill, glow } from '../paint/shapes.ts';
import { span } from '../scenery/grid.ts';
import { paintBadge } from './badge.ts';
import { HUD, heartOffsetPx } from './layout.ts';

const HEART = { scale: 1.08, popMs: 380, beatMs: 760 };
const BADGE = { iconScale: 0.85, size: 19, gap: 12 };
const XP_BAR = { w: 56, h: 3, below: 10, labelAbove: 3 };
const IN_A_DUEL = { scale: 0.78, opacity: 0.5 };

function paintLevel({ pen, game, language }: Picture, { x, y }: Point): void {
  const { level, xp } = heroOf(game);
  const { from, to } = levelBand(game);
  const bar = { x, y: y + XP_BAR.below, w: XP_BAR.w, h: XP_BAR.h };
  pen.write(language.t('hud.level', { level }), { x, y: y - XP_BAR.labelAbove }, { size: 16, colour: JADE });
  pen.draw(fill(inflate(bar, 1), INK));
  pen.draw(fill(bar, SLATE));
  pen.draw(fill({ ...bar, w: bar.w * progress(xp - from, to - from) }, JADE));
}

/** The two lives, shields, mana once it matters, and the level. The village has no hearts. A duel dims the hearts, and takes Spirit away to show it over the hero. */
export class VitalsView {
  private heartsChanged = { t: Number.NEGATIVE_INFINITY, from: 0, to: 0 };
  private spiritChangedAt = Number.NEGATIVE_INFINITY;
  private shieldGainedAt = Number.NEGATIVE_INFINITY;
  private shieldBrokeAt = Number.NEGATIVE_INFINITY;
  private readonly showsMana = new Memo<boolean>();
  private rowEnd = 0;

  hear(event: GameEvent): void {
    if (event.type === 'shieldGained') this.shieldGainedAt = event.t;
    if (event.type === 'shieldBroke') this.shieldBrokeAt = event.t;
    if (event.type === 'spiritHurt') this.spiritChangedAt = event.t;
    if (event.type !== 'heroHurt' && event.type !== 'heroHealed') return;
    const from = event.type === 'heroHurt' ? event.left : event.left - event.quarters;
    this.heartsChanged = { t: event.t, from, to: from + event.quarters };
  }

  /** Returns where its second row ends. */
  paint(picture: Picture, run: Run | null): number {
    const { game, now } = picture;
    if (run) this.keepHearts(picture, run);
    const { spirit, mana, level, xp } = heroOf(game);
    // Finding out builds the whole deck, which changes only in a menu or a duel.
    const showsMana = this.showsMana.of([run, mana, game.screen], () => manaMatters(game));
    const y = run ? HUD.secondRowY : HUD.firstRowY;
    const scale = 1 + 0.4 * afterglow(now - this.spiritChangedAt, HEART.popMs);
    const faded = picture.pen.faded(1 - game.viewport.duelShare);
    faded.keep(this, [y, scale, spirit, showsMana && mana, level, xp], (pen) => {
      const spiritBadge = { ...BADGE, icon: 'spirit', text: String(spirit), colour: PALE_SPIRIT, scale };
      const manaBadge = { ...BADGE, icon: 'mana', text: String(mana), colour: BLOCK };
      const afterSpirit = paintBadge(pen, spiritBadge, { x: HUD.margin, y });
      const afterMana = showsMana ? paintBadge(pen, manaBadge, { x: afterSpirit + BADGE.gap, y }) : afterSpirit;
      const levelX = afterMana + 1.5 * BADGE.gap;
      paintLevel({ ...picture, pen }, { x: levelX, y });
      this.rowEnd = levelX + XP_BAR.w + BADGE.gap;
    });
    return this.rowEnd;
  }

  private keepHearts(picture: Picture, run: Run): void {
    const { now, game } = picture;
    const { quarters, maxQuarters, shields } = run;
    const changedAt = Math.max(this.heartsChanged.t, this.shieldGainedAt, this.shieldBrokeAt);
    const isMoving = quarters === 1 || now - changedAt < HEART.popMs;
    const inputs = [quarters, maxQuarters, shields, game.viewport.duelShare, isMoving && now];
    picture.pen.keep(HEART, inputs, (pen) => this.paintHearts({ ...picture, pen }, run));
  }

  private paintHearts({ pen, game, now }: Picture, { quarters, maxQuarters, shields }: Run): void {
    const { duelShare } = game.viewport;
    const dimmed = pen.faded(mix(1, IN_A_DUEL.opacity, duelShare));
    const size = mix(1, IN_A_DUEL.scale, duelShare);
    const { t, from, to } = this.heartsChanged;
    const hearts = heartFills(quarters, maxQuarters);
    const placeOf = (index: number): Point => ({ x: HUD.margin + heartOffsetPx(index) * size, y: HUD.firstRowY });
    for (const [index, filled] of hearts.entries()) {
      const hasChanged = from < (index + 1) * QUARTERS_PER_HEART && to > index * QUARTERS_PER_HEART;
      const pop = hasChanged ? afterglow(now - t, HEART.popMs) : 0;
      const beat = quarters === 1 && filled === 1 ? Math.max(0, wave(now, HEART.beatMs)) * (1 - duelShare) : 0;
      const at = placeOf(index);
      dimmed.draw(glow(at, { w: 76, h: 76 }, DANGER, 0.7 * Math.max(pop, beat)));
      dimmed.draw({
        name: `icons/heart_${filled}`,
        x: at.x,
        y: at.y,
        scale: HEART.scale * size * (1 + 0.5 * pop + 0.14 * beat),
      });
    }
    for (const shield of span(0, shields)) {
      const pop = shield === shields - 1 ? afterglow(now - this.shieldGainedAt, HEART.popMs) : 0;
      dimmed.draw({ name: 'icons/shield', ...placeOf(hearts.length + shield), scale: size * (1 + 0.6 * pop) });
    }
    const broken = afterglow(now - this.shieldBrokeAt, HEART.popMs);
    dimmed.draw({
      name: 'icons/shield',
      ...placeOf(hearts.length + shields),
      scale: size * (2 - broken),
      alpha: broken,
    });
  }
}
