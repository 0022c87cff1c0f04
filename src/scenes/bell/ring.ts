import type { Game } from '../../app/game.ts';
import { bellStageOf } from '../../app/view/bellStage.ts';
import { DUEL_BLOW_MS } from '../../app/view/impact.ts';
import { bellDuelOf, type GameEvent, middleOf, type Place } from '../../entities/index.ts';
import type { MonstersView } from '../actors/monsters.ts';
import { Particles } from '../effects/particles.ts';
import { easeOut, progress } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { bellBursts } from './bursts.ts';
import { paintHush, paintRipples, paintToll } from './hush.ts';
import { HeldPack } from './pack.ts';
import { type Cast, StageView } from './stage.ts';
import { paintStageFloor } from './stageFloor.ts';
import { paintThread } from './threads.ts';

const UNROLL = { afterMs: 120, ms: 380 };
const FADE_MS = { hush: 40, stage: 150, withoutFlashes: 150 };
/** A game that is opened in the middle of a turn shows it as it stands. */
const LONG_AGO_MS = 10_000;

/** From the ring until the player moves again. */
export function isRoomHeld({ world }: Game): boolean {
  return bellDuelOf(world) !== null || world.run?.bell.isTimeStopped === true;
}

/** The ring, from its ripple to the wave of ink. It is painted over the whole room. */
export class RingView {
  private readonly particles = new Particles();
  private readonly pack: HeldPack;
  private stage = new StageView();
  private cast: Omit<Cast, 'rungMs' | 'gone'> | null = null;
  private rungAt = -LONG_AGO_MS;
  private answeredAt = -LONG_AGO_MS;

  constructor(monsters: MonstersView) {
    this.pack = new HeldPack(monsters);
  }

  hear(event: GameEvent, game: Game): void {
    if (event.type === 'bellRung') {
      this.rungAt = event.t;
      this.stage = new StageView();
    }
    if (event.type === 'bellAnswered') this.answeredAt = event.t;
    this.particles.add(event.t, bellBursts(event, game));
    if (!bellDuelOf(game.world)) return;
    this.stage.hear(event, game);
    this.pack.noteChange();
    if (event.type === 'duelHit' && event.target !== 'hero') this.pack.noteBlow(event.target, event.t + DUEL_BLOW_MS);
  }

  /** Under the hero and the threats, which may be moving again before it has cleared. */
  paintBursts(picture: Picture): void {
    this.particles.paint(picture, 'behind');
    this.particles.paint(picture, 'front');
  }

  paint(picture: Picture, place: Place): void {
    const { pen, game, now, comfort } = picture;
    const { world, viewport } = game;
    const [duel, stage] = [bellDuelOf(world), bellStageOf(world, viewport)];
    const closedMs = duel ? 0 : now - this.answeredAt;
    if (duel && stage) this.cast = { duel, stage, place };
    else if (closedMs < 0 || closedMs >= FADE_MS.stage) this.cast = null;
    if (!this.cast) return;

    const rungMs = now < this.rungAt ? LONG_AGO_MS : now - this.rungAt;
    const gone = progress(closedMs, FADE_MS.stage);
    const { body } = place.avatar;
    const hero = middleOf(body, game.content.rules.movement.bodyPx);
    const hushed = {
      ...picture,
      pen: pen.faded(1 - progress(closedMs, comfort.noFlashes ? FADE_MS.withoutFlashes : FADE_MS.hush)),
    };
    paintHush(hushed, hero, rungMs);

    const onScreen = pen.shifted(viewport.toWorld({ x: 0, y: 0 }), 1 / viewport.zoom);
    const staged = { ...picture, pen: onScreen.faded(1 - gone) };
    const unrolled = comfort.reducedMotion ? 1 : easeOut(progress(rungMs - UNROLL.afterMs, UNROLL.ms) ** 1.5);
    // It rises with the room, and so never lies across the pack.
    const { floorY, behindFloorY } = this.cast.stage;
    const risenY = Math.max(floorY, viewport.toScreen({ x: 0, y: behindFloorY }).y);
    if (unrolled > 0) paintStageFloor(staged, risenY, viewport.toScreen(hero).x, unrolled);
    const threads = duel ? this.pack.paint(picture, place, duel, rungMs) : [];
    paintToll(hushed, body, rungMs);
    for (const thread of threads) paintThread(staged, thread);
    this.stage.paint(staged, { ...this.cast, rungMs, gone });
    paintRipples(picture, hero, rungMs);
  }
}
