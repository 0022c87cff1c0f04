import type Phaser from 'phaser';
import type { Game } from '../app/game.ts';
import type { Playback } from '../app/replays/playback.ts';
import { Showreel } from '../app/showreel.ts';
import type { Place } from '../entities/index.ts';
import { type Cover, coverWithLastPicture } from './cover.ts';
import { DuelScene } from './duelScene.ts';
import { HudScene } from './hudScene.ts';
import type { ArtLoader } from './loading/artLoader.ts';
import type { SceneContext } from './paint/picture.ts';
import type { PaintedScene } from './paintedScene.ts';
import { PlayScene } from './playScene.ts';

/** Back to front. */
const PAINTERS = [PlayScene, DuelScene, HudScene];

/** Chooses what the canvas shows, the game, a replay or the fights behind the title, and joins each place to the next. */
export class Director {
  /** What is seen in place of the canvas while that cannot be painted. */
  cover: Cover | null = null;
  private readonly showreel: Showreel;
  private readonly own: PaintedScene[];
  /** A game that is shown in place of the player's, and its scenes. */
  private guest: { game: Game; scenes: PaintedScene[] } | null = null;
  private place: Place | null = null;
  private hasWarped = false;

  constructor(
    private readonly phaser: Phaser.Game,
    private readonly context: SceneContext,
    private readonly loader: ArtLoader,
    private readonly playback: Playback,
  ) {
    const { game } = context;
    this.own = PAINTERS.map((Painter) => new Painter(context));
    this.showreel = new Showreel(game.content, game.viewport);
    game.events.listen((events) => {
      this.hasWarped ||= events.some(({ type }) => type === 'heroWarped');
    });
  }

  /** Back to front. */
  get scenes(): readonly PaintedScene[] {
    return this.guest?.scenes ?? this.own;
  }

  /** Before each picture, while the last one can still be copied. Returns whether the new one can be painted. */
  direct(): boolean {
    const { game, comfort } = this.context;
    const isStill = comfort.reducedMotion;
    game.viewport.cuts = isStill;
    if (this.playback.shown.screen === 'title') this.showreel.advance(isStill || this.cover ? 0 : game.clock.frameMs);
    else this.showreel.stop();

    const shown = this.showreel.game ?? this.playback.shown;
    const { place } = shown.world;
    if (this.place && (place !== this.place || this.hasWarped)) this.keepLastPicture();
    this.place = place;
    this.hasWarped = false;
    this.loader.follow(shown, this.keepLastPicture);
    if (this.loader.wait !== 'ready') return false;
    this.cover?.dissolve(isStill);
    this.cover = null;
    if (shown !== (this.guest?.game ?? game)) this.show(shown);
    return true;
  }

  private readonly keepLastPicture = (): void => {
    this.cover ??= coverWithLastPicture(this.phaser);
  };

  private show(game: Game): void {
    this.guest = null;
    if (game === this.context.game) return;
    // The fights behind the title have no HUD, and end before any duel.
    const painters = game === this.showreel.game ? [PlayScene] : PAINTERS;
    this.guest = { game, scenes: painters.map((Painter) => new Painter({ ...this.context, game })) };
  }
}
