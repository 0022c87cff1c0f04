import Phaser from 'phaser';
import type { GameEvent } from '../entities/index.ts';
import type { Rect } from '../rules/geometry.ts';
import type { Library } from './loading/library.ts';
import { MarkPaper } from './paint/markPaper.ts';
import { Pen } from './paint/pen.ts';
import type { Picture, Stage } from './paint/picture.ts';

/** The stage, and the textures that no view need know of. */
export interface Backstage extends Stage {
  library: Library;
}

/** A scene that is painted afresh from the world for each frame, back to front, so it cannot fall out of step. */
export abstract class PaintedScene extends Phaser.Scene {
  private paper: MarkPaper | null = null;

  constructor(
    key: string,
    protected readonly stage: Backstage,
  ) {
    super(key);
    stage.game.events.listen((events) => {
      for (const event of events) this.hear(event);
    });
  }

  create(): void {
    const paper = new MarkPaper(this, this.stage.library, this.stage.comfort);
    this.paper = paper;
    this.events.once(Phaser.Scenes.Events.DESTROY, () => paper.glyphs.free());
  }

  forgetGlyphs(): void {
    this.paper?.glyphs.forget();
  }

  override update(): void {
    const { paper, stage } = this;
    if (!paper || !this.sys.isVisible()) return;
    const view = this.view();
    paper.begin(view, stage.game.viewport.scale);
    // Every view reads it, and a spread would give it a new object shape on each frame.
    const { game, controls, language, art, comfort, quality } = stage;
    this.paint({ game, controls, language, art, comfort, quality, pen: new Pen(paper), now: game.nowMs, view });
    paper.end();
  }

  /** What fills the canvas, in the coordinates that the scene paints in: the screen's, unless it says otherwise. */
  protected view(): Rect {
    return { x: 0, y: 0, ...this.stage.game.viewport.size };
  }

  protected abstract hear(event: GameEvent): void;
  protected abstract paint(picture: Picture): void;
}
