import type { Game } from '../../app/game.ts';
import type { GameEvent, Monster } from '../../entities/index.ts';
import { boxAround, inflate, type Point } from '../../rules/geometry.ts';
import { TICK_MS } from '../../rules/units.ts';
import { bossExposure, bossInFight } from '../../systems/queries/index.ts';
import { BLOCK, BRASS, DANGER, GOLD, INK, LANTERN_LIGHT, mixColours, PAPER } from '../paint/colours.ts';
import { afterglow, closing, easeOut, mix, progress } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fade, fill, glow } from '../paint/shapes.ts';
import { MasksView } from './masks.ts';

/** It lies in the rock between the boss room's floor and the card slots, and between the thumbs. */
const BAR = {
  w: 360,
  h: 11,
  aboveBottom: 74,
  nameAbove: 19,
  masksAbove: 24,
  drainMs: 300,
  empty: mixColours(INK, DANGER, 0.2),
};
/** It comes and goes in shares of the entrance. It takes the place of the bar and the slots, clear of the boss and of what it says. */
const TITLE = { comes: 0.12, goes: 0.12, aboveBottom: 84, size: 44, rulePx: 230, secondLinePx: 52 };
const RAGE_FLASH_MS = 900;

/** On the bar's end: beside it lies a phone's button. */
const EXPOSURE = { iconInPx: 58, textInPx: 44, scale: 0.8, size: 15 };

/** One that was stuck rises again, and that is no entrance. */
function risenShare({ content }: Game, { risingTicks, woundUpAtTick }: Monster): number {
  return woundUpAtTick > 0 ? 1 : 1 - progress(risingTicks * TICK_MS, content.rules.monsters.bossEntranceMs);
}

/** How strongly a boss's title is shown, from 0 to 1. */
export function titleShare(game: Game): number {
  const boss = bossInFight(game);
  const risen = boss ? risenShare(game, boss) : 1;
  return progress(risen, TITLE.comes) * progress(1 - risen, TITLE.goes);
}

function paintTitle({ pen, game, view, language }: Picture, boss: string, risen: number): void {
  const shown = pen.faded(titleShare(game));
  const at = { x: view.w / 2, y: view.h - TITLE.aboveBottom };
  const w = TITLE.rulePx * easeOut(progress(risen, 0.5));
  shown.draw(glow(at, { w: 900, h: 120 }, INK, 0.9));
  shown.write(language.t(`monster.${boss}`), at, { size: TITLE.size, serif: true, colour: PAPER, align: 0.5 });
  const title = language.has(`boss.${boss}.title`) ? language.t(`boss.${boss}.title`) : '';
  shown.write(title, { x: at.x, y: at.y + TITLE.secondLinePx }, { size: 20, serif: true, colour: GOLD, align: 0.5 });
  const rule = { y: at.y + 30, w, h: 2 };
  shown.draw(fade({ ...rule, x: at.x - w }, BRASS, 1, 'right'));
  shown.draw(fade({ ...rule, x: at.x }, BRASS, 1, 'left'));
  shown.draw({ name: 'icons/level_full', x: at.x, y: rule.y + 1, scale: 1.4 });
}

/** How much of each hit its body takes now, unless that is all of it. */
function paintExposure({ pen, game }: Picture, boss: Monster, end: Point): void {
  const exposure = bossExposure(game, boss);
  if (exposure === 1) return;
  const [name, colour] = exposure > 1 ? ['icons/vulnerable', GOLD] : ['icons/block', BLOCK];
  pen.draw({ name, x: end.x - EXPOSURE.iconInPx, y: end.y, scale: EXPOSURE.scale });
  pen.write(`×${exposure}`, { x: end.x - EXPOSURE.textInPx, y: end.y }, { size: EXPOSURE.size, colour });
}

/** The boss's name as it rises, and its health with its masks and a mark where each phase begins. */
export class BossBar {
  /** The health that the pale end of the bar has drained to. */
  private readonly draining = new WeakMap<Monster, number>();
  private enragedAt = Number.NEGATIVE_INFINITY;
  private readonly masks = new MasksView();

  hear(event: GameEvent): void {
    if (event.type === 'bossEnraged') this.enragedAt = event.t;
    this.masks.hear(event);
  }

  /** On the whole screen, where `paint` keeps to the safe area. */
  paintOverBoss(picture: Picture): void {
    const boss = bossInFight(picture.game);
    if (boss) this.masks.paintOverBoss(picture, boss);
  }

  paint(picture: Picture): void {
    const boss = bossInFight(picture.game);
    if (!boss) return;
    const risen = risenShare(picture.game, boss);
    if (risen < 1) paintTitle(picture, boss.kind, risen);
    const share = 1 - progress(1 - risen, TITLE.goes);
    this.paintBar({ ...picture, pen: picture.pen.faded(share) }, boss);
  }

  private paintBar(picture: Picture, boss: Monster): void {
    const { pen, game, view, language, now } = picture;
    const { health, maxHealth } = boss;
    const enraged = boss.bossPhase > 0;
    const name = language.t(`monster.${boss.kind}`);
    const drained = mix(this.draining.get(boss) ?? health, health, closing(game.clock.frameMs, BAR.drainMs));
    this.draining.set(boss, drained);
    const at = { x: view.w / 2, y: view.h - BAR.aboveBottom };
    const bar = boxAround(at, BAR);
    const upTo = (amount: number) => ({ ...bar, w: bar.w * Math.min(1, amount / maxHealth) });
    pen.draw(glow(at, inflate(bar, 60), LANTERN_LIGHT, afterglow(now - this.enragedAt, RAGE_FLASH_MS)));
    pen.draw(fill(inflate(bar, 3.5), BRASS));
    pen.draw(fill(inflate(bar, 1.5), INK));
    pen.draw(fill(bar, BAR.empty));
    pen.draw(fill(upTo(drained), PAPER));
    pen.draw({ ...fill(upTo(health), enraged ? LANTERN_LIGHT : DANGER), shades: [1, 1, 0.7, 0.7] });
    for (const condition of game.content.bosses.get(boss.kind).phases.flatMap(({ when }) => when)) {
      if (condition.fact !== 'healthPercent' || condition.atMost === undefined) continue;
      const x = bar.x + (bar.w * condition.atMost) / 100;
      pen.draw(fill(boxAround({ x, y: at.y }, { w: 2.5, h: bar.h + 8 }), GOLD));
    }
    paintExposure(picture, boss, { x: bar.x + bar.w, y: at.y });
    const masksEnd = { x: bar.x + bar.w, y: at.y - BAR.masksAbove };
    this.masks.paintOnBar(picture, boss, masksEnd);
    pen.write(name, { x: bar.x, y: at.y - BAR.nameAbove }, { size: 17, serif: true, colour: enraged ? GOLD : PAPER });
  }
}
