import type Phaser from 'phaser';
import type { Game } from '../app/game.ts';
import { Showreel } from '../app/showreel.ts';
import type { Place } from '../entities/index.ts';
import { type Cover, coverWithLastPicture } from './cover.ts';
import type { Supply } from './loading/supply.ts';
import type { Backstage } from './paintedScene.ts';
import { PlayScene } from './playScene.ts';

const SHOWREEL = 'showreel';

/** Chooses what the canvas shows, the game or the fights behind its title, and joins each place to the next. */
export class Director {
  /** What is seen in place of the canvas while that cannot be painted. */
  cover: Cover | null = null;
  private readonly showreel: Showreel;
  private bout: Game | null = null;
  private place: Place | null = null;
  private hasWarped = false;

  constructor(
    private readonly phaser: Phaser.Game,
    private readonly stage: Backstage,
    private readonly supply: Supply,
  ) {
    const { game } = stage;
    this.showreel = new Showreel(game.content, game.viewport);
    game.events.listen((events) => {
      this.hasWarped ||= events.some(({ type }) => type === 'heroWarped');
    });
  }

  /** Before each picture, while the last one can still be copied. Returns whether the new one can be painted. */
  direct(): boolean {
    const { game, comfort } = this.stage;
    const isStill = comfort.reducedMotion;
    game.viewport.cuts = isStill;
    if (game.screen === 'title') this.showreel.advance(isStill || this.cover ? 0 : game.clock.frameMs);
    else this.showreel.stop();

    const shown = this.showreel.game ?? game;
    const { place } = shown.world;
    if (this.place && (place !== this.place || this.hasWarped)) this.keepLastPicture();
    this.place = place;
    this.hasWarped = false;
    this.supply.follow(shown, this.keepLastPicture);
    if (this.supply.wait !== 'ready') return false;
    this.cover?.dissolve(isStill);
    this.cover = null;
    if (this.bout !== this.showreel.game) this.show(this.showreel.game);
    return true;
  }

  private readonly keepLastPicture = (): void => {
    this.cover ??= coverWithLastPicture(this.phaser);
  };

  private show(bout: Game | null): void {
    const { scene } = this.phaser;
    if (this.bout) scene.remove(SHOWREEL);
    this.bout = bout;
    if (!bout) return;
    const painter = new PlayScene({ ...this.stage, game: bout });
    painter.sys.settings.key = SHOWREEL;
    scene.add(SHOWREEL, painter, true);
  }
}
