import type { Game } from '../../app/game.ts';
import type { BellStage, StageMark } from '../../app/view/bellStage.ts';
import { FIGURES } from '../../app/view/figures.ts';
import type { Body, Duel, Enemy, GameEvent, Monster, Place } from '../../entities/index.ts';
import { alongArc, type Point } from '../../rules/geometry.ts';
import { middleOfFigure } from '../actors/fighters.ts';
import { HeroView } from '../actors/hero.ts';
import { MonstersView } from '../actors/monsters.ts';
import { ActorTimeline } from '../actors/timeline.ts';
import { Flourishes } from '../duel/flourishes.ts';
import { burstsFor } from '../effects/bursts.ts';
import { Particles } from '../effects/particles.ts';
import { paintMasksBeside } from '../hud/masks.ts';
import { GOLD, PAPER } from '../paint/colours.ts';
import { afterglow, easeOut, mix, overshoot, progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';
import { paintFighterLight } from '../scenery/air.ts';

const STEP_OUT = { afterMs: 70, ms: 360, arcPx: 22 };
const APPEAR = { afterMs: 230, apartMs: 35, growMs: 240, flashMs: 260 };
const BACKLIGHT = { tint: 0x6fa8e0, alpha: 0.42 };
const MASKS = { besidePx: 34, abovePx: 46 };
const FLAME = { afterMs: 150, growMs: 300 };

/** All that the stage shows. It is kept for a moment after the turn, while the stage fades. */
export interface Cast {
  stage: BellStage;
  duel: Duel;
  place: Place;
  /** The time since the bell was rung, and how far the stage has faded since the turn closed. */
  rungMs: number;
  gone: number;
}

function standing(body: Body, feet: Point): Body {
  return { ...body, ...feet, vx: 0, vy: 0, grounded: true };
}

/** The fighters of the bell's turn. Each is a likeness of a body in the room, with a timeline of its own. */
export class StageView {
  private readonly timeline = new ActorTimeline();
  private readonly hero = new HeroView(this.timeline);
  private readonly monsters = new MonstersView(this.timeline);
  private readonly flourishes = new Flourishes();
  private readonly particles = new Particles();
  private readonly likenesses = new WeakMap<Enemy, Monster>();

  hear(event: GameEvent, game: Game): void {
    this.timeline.hear(event, game);
    this.particles.add(event.t, [...burstsFor(event, game), ...this.flourishes.hear(event, game)]);
  }

  /** `onScreen` draws in logical pixels of the page. */
  paint(onScreen: Picture, cast: Cast): void {
    const picture = { ...onScreen, pen: onScreen.pen.shifted({ x: 0, y: 0 }, FIGURES.zoom) };
    const { stage, duel, place, rungMs } = cast;
    const heroMark = stage.marks.get('hero');
    if (!heroMark) return;
    const { avatar } = place;
    const likeness = { ...avatar, body: standing(avatar.body, heroMark.feet), facing: 1, swing: null } as const;
    const onStage = { ...place, avatar: likeness };
    const stepped = this.steppedOut(picture, cast);
    paintFighterLight({ ...picture, pen: picture.pen.faded(stepped ** 3) }, this.hero.feetAt(picture, onStage));
    this.flourishes.paint(picture);
    for (const [index, enemy] of duel.enemies.entries()) {
      const mark = stage.marks.get(enemy.id);
      const monster = mark && this.likenessOf(enemy, place, mark);
      if (!mark || !monster) continue;
      const shownMs = rungMs - APPEAR.afterMs - index * APPEAR.apartMs;
      this.paintCalled(picture, monster, mark, shownMs);
      if (enemy.hp <= 0 || !picture.game.content.bosses.has(monster.kind)) continue;
      const x = mark.feet.x - (monster.size.w / 2) * mark.scale - MASKS.besidePx;
      const arrived = { ...picture, pen: picture.pen.faded(progress(shownMs, APPEAR.growMs)) };
      paintMasksBeside(arrived, { x, y: mark.feet.y - MASKS.abovePx }, enemy.intentIndex);
    }
    this.particles.paint(picture, 'behind');
    this.paintHero(picture, onStage, place.avatar.body, stepped);
    this.particles.paint(picture, 'front');
  }

  private steppedOut({ comfort }: Picture, { rungMs, gone }: Cast): number {
    return comfort.reducedMotion ? 1 : easeOut(progress(rungMs - STEP_OUT.afterMs, STEP_OUT.ms)) * (1 - easeOut(gone));
  }

  private likenessOf(enemy: Enemy, { monsters }: Place, { feet }: StageMark): Monster | undefined {
    const own = this.likenesses.get(enemy) ?? monsters.find(({ id }) => id === enemy.id);
    if (!own) return undefined;
    const likeness = this.likenesses.get(enemy) ?? { ...own, duelist: true, facing: -1, attack: null, leap: null };
    likeness.body = standing(own.body, feet);
    likeness.state = enemy.hp > 0 ? 'idle' : 'dead';
    this.likenesses.set(enemy, likeness);
    return likeness;
  }

  /** The hero's spirit steps out of the body, and goes back to it. */
  private paintHero(picture: Picture, onStage: Place, body: Point, stepped: number): void {
    const { pen, game } = picture;
    const mark = onStage.avatar.body;
    const seen = game.viewport.toScreen(body);
    const at = alongArc({ x: seen.x / FIGURES.zoom, y: seen.y / FIGURES.zoom }, mark, STEP_OUT.arcPx, stepped);
    const moved = pen.shifted({ x: at.x - mark.x, y: at.y - mark.y });
    const grown = moved.enlarged(mark, mix(game.viewport.zoom / FIGURES.zoom, 1, stepped));
    if (stepped > 0) this.hero.paint({ ...picture, pen: grown }, onStage);
  }

  /** It swells out of the light where its threads meet. Banished, it leaves a flame to hold them. */
  private paintCalled(picture: Picture, monster: Monster, mark: StageMark, shownMs: number): void {
    if (shownMs < 0) return;
    const { pen, now, comfort } = picture;
    const { feet, scale } = mark;
    const { w, h } = monster.size;
    const middle = middleOfFigure({ ...mark, size: monster.size });
    const grown = comfort.reducedMotion ? 1 : progress(shownMs, APPEAR.growMs);
    const flash = afterglow(shownMs, APPEAR.flashMs);
    const halo = { w: (w + 100) * scale, h: (h + 90) * scale };
    pen.draw(glow(middle, halo, BACKLIGHT.tint, BACKLIGHT.alpha * grown));
    pen.draw(glow(middle, halo, GOLD, comfort.noFlashes ? 0 : flash));
    pen.draw({ name: 'fx/ring', ...feet, scale: (grown * (w + 22) * scale) / 60, scaleY: 0.14, tint: GOLD });
    const swollen = pen.enlarged(middle, mix(0.3, 1, overshoot(grown))).enlarged(feet, scale);
    this.monsters.paintOne({ ...picture, pen: swollen }, monster, flash > 0 ? { lighting: { flash } } : {});
    if (monster.state !== 'dead') return;
    const lit = easeOut(progress(this.timeline.since(monster.id, 'died', now) - FLAME.afterMs, FLAME.growMs));
    pen.draw(glow(middle, { w: 70 * lit, h: 70 * lit }, GOLD, 0.9));
    const flame = { name: 'fx/flame', ...middle, turn: 0.08 * wave(now, 430), scaleY: 1 + 0.1 * wave(now, 290) };
    pen.draw({ ...flame, scale: 0.85 * lit, tint: GOLD });
    pen.draw({ ...flame, scale: 0.5 * lit, tint: PAPER });
  }
}
