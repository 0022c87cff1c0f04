import type Phaser from 'phaser';
import type { Game } from '../app/game.ts';
import { Showreel } from '../app/showreel.ts';
import type { Place } from '../entities/index.ts';
import { dissolve } from './dissolve.ts';
import type { Stage } from './paint/picture.ts';
import { PlayScene } from './playScene.ts';

const SHOWREEL = 'showreel';

/** Chooses what the canvas shows, the game or the fights behind its title, and joins each place to the next. */
export class Director {
  private readonly showreel: Showreel;
  private bout: Game | null = null;
  private place: Place | null = null;
  private hasWarped = false;

  constructor(
    private readonly phaser: Phaser.Game,
    private readonly stage: Stage,
  ) {
    const { game } = stage;
    this.showreel = new Showreel(game.content, game.viewport);
    game.events.listen((events) => {
      this.hasWarped ||= events.some(({ type }) => type === 'heroWarped');
    });
  }

  /** Before each picture is painted, while the last one can still be copied. */
  direct(): void {
    const { game } = this.stage;
    const isStill = this.stage.comfort.reducedMotion;
    game.viewport.cuts = isStill;
    if (game.screen === 'title') this.showreel.advance(isStill ? 0 : game.clock.frameMs);
    else this.showreel.stop();

    const { place } = (this.showreel.game ?? game).world;
    if (this.place && (place !== this.place || this.hasWarped)) dissolve(this.phaser, isStill);
    this.place = place;
    this.hasWarped = false;
    if (this.bout !== this.showreel.game) this.show(this.showreel.game);
  }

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
