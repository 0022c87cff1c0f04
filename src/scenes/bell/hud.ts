import type { Game } from '../../app/game.ts';
import type { GameEvent, Monster, Run } from '../../entities/index.ts';
import { inflate, type Point } from '../../rules/geometry.ts';
import { bellOf, isTimeStopped } from '../../systems/queries/index.ts';
import { actorMiddle } from '../actors/fighters.ts';
import { heightOf } from '../actors/monsterMarks.ts';
import { keyPromptWidth, paintKeyPrompt } from '../hud/keyPrompt.ts';
import { BRASS, GOLD, INK, PAPER } from '../paint/colours.ts';
import { progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fade, fill, glow } from '../paint/shapes.ts';
import { BellGauge } from './gauge.ts';

const GAUGE = { leftOfSlotsPx: 42, aboveBottomPx: 40 };
const PROMPT = { h: 36, paddingPx: 9, leftOfGaugePx: 42 };
const MARK = { abovePx: 12, scale: 0.62, swingMs: 700 };
/** It comes once the ink has cleared, so a player who moves at once never sees it. */
const SIGN = { afterMs: 800, fadeMs: 400, fromHeroPx: 118, topPx: 150, size: 20, rulePx: 70, arrowPx: 44 };

/** A small bell over each monster that a ring would reach. A wind-up's pips take the same place, and come first. */
function paintMarks({ pen, game, art, now, comfort }: Picture, reached: readonly Monster[]): void {
  for (const monster of reached) {
    if (monster.attack && monster.attack.phase !== 'recover') continue;
    const feet = game.drawnAt(monster.body);
    const head = game.viewport.toScreen({ x: feet.x, y: feet.y - heightOf(art, monster) - MARK.abovePx });
    const turn = comfort.reducedMotion ? 0 : 0.3 * wave(now, MARK.swingMs);
    pen.draw({ name: 'fx/bell_mark', x: head.x, y: head.y, scale: MARK.scale, turn });
  }
}

/** On a solid plate beside the gauge, where no other text is. A touch screen has a button instead. */
function paintPrompt(picture: Picture, gauge: Point, count: number): void {
  const { pen, language } = picture;
  const label = language.t('hud.bell.ring', { count });
  const w = keyPromptWidth(picture, label) + 2 * PROMPT.paddingPx;
  const plate = { x: gauge.x - PROMPT.leftOfGaugePx - w, y: gauge.y - PROMPT.h / 2, w, h: PROMPT.h };
  pen.draw(fill(inflate(plate, 1.5), BRASS));
  pen.draw(fill(plate, INK));
  paintKeyPrompt(picture, label, { x: plate.x + w / 2, y: gauge.y });
}

function paintWaitingSign({ pen, game, view, now, language, comfort }: Picture, hero: Point): void {
  const beckon = comfort.reducedMotion ? 0 : wave(now, 1300);
  for (const side of [-1, 1]) {
    const x = hero.x + side * (SIGN.arrowPx + 4 * beckon);
    pen.draw({ name: 'fx/arrow', x, y: hero.y, scale: 0.8, scaleX: side, tint: GOLD, alpha: 0.8 + 0.2 * beckon });
  }
  const above = hero.y - SIGN.fromHeroPx;
  const at = { x: view.w / 2, y: above >= game.viewport.safe.y + SIGN.topPx ? above : hero.y + SIGN.fromHeroPx };
  const text = language.t('hud.bell.waits');
  const style = { size: SIGN.size, serif: true, colour: PAPER, align: 0.5 };
  const half = pen.measure(text, style) / 2 + 14;
  pen.draw(glow(at, { w: 4.4 * half, h: 110 }, INK, 0.9));
  pen.write(text, at, style);
  const rule = { y: at.y - 0.6, w: SIGN.rulePx, h: 1.2 };
  pen.draw(fade({ ...rule, x: at.x - half - SIGN.rulePx }, BRASS, 1, 'right'));
  pen.draw(fade({ ...rule, x: at.x + half }, BRASS, 1, 'left'));
}

/** What the HUD tells of the bell. */
export class BellHud {
  private readonly gauge = new BellGauge();
  /** Those whom a ring would reach, as this picture found them. */
  private reached: readonly Monster[] = [];
  private answeredAt = Number.NEGATIVE_INFINITY;

  hear(event: GameEvent, game: Game): void {
    this.gauge.hear(event, game);
    if (event.type === 'bellAnswered') this.answeredAt = event.t;
  }

  /** What follows the room. */
  paintOverRoom(picture: Picture): void {
    const { pen, game, now } = picture;
    const bell = bellOf(game);
    this.reached = bell?.canRing ? bell.calls.flatMap(({ standsFor }) => standsFor) : [];
    paintMarks(picture, this.reached);
    const hero = isTimeStopped(game) && actorMiddle(game, 'hero');
    if (!hero) return;
    const shown = pen.faded(progress(now - this.answeredAt - SIGN.afterMs, SIGN.fadeMs));
    paintWaitingSign({ ...picture, pen: shown }, game.viewport.toScreen(hero));
  }

  /** After `paintOverRoom`. In the safe area, to the left of the card slots. */
  paintGauge(picture: Picture, run: Run, slotsLeft: number): void {
    const at = { x: slotsLeft - GAUGE.leftOfSlotsPx, y: picture.view.h - GAUGE.aboveBottomPx };
    this.gauge.paint(picture, run, at);
    const { pen, controls, game } = picture;
    const count = this.reached.length;
    if (count === 0 || controls.device === 'touch') return;
    const inputs = [at.x, at.y, count, controls.device, game.changes.revision];
    pen.keep(this, inputs, (kept) => paintPrompt({ ...picture, pen: kept }, at, count));
  }
}
