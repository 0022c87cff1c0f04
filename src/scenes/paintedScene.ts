import Phaser from 'phaser';
import type { GameEvent } from '../entities/index.ts';
import type { Rect } from '../rules/geometry.ts';
import type { TextureCache } from './loading/textureCache.ts';
import { Pen } from './paint/pen.ts';
import type { Picture, SceneContext } from './paint/picture.ts';
import { QuadPaper } from './paint/quadPaper.ts';

/** The context, and the textures that no view need know of. */
export interface SceneSetup extends SceneContext {
  textures: TextureCache;
}

/** A scene that is painted afresh from the world for each frame, back to front, so it cannot fall out of step. */
export abstract class PaintedScene extends Phaser.Scene {
  private paper: QuadPaper | null = null;

  constructor(
    key: string,
    protected readonly context: SceneSetup,
  ) {
    super(key);
    context.game.events.listen((events) => {
      for (const event of events) this.hear(event);
    });
  }

  create(): void {
    const paper = new QuadPaper(this, this.context.textures, this.context.comfort);
    this.paper = paper;
    this.events.once(Phaser.Scenes.Events.DESTROY, () => paper.glyphs.free());
  }

  forgetGlyphs(): void {
    this.paper?.glyphs.forget();
  }

  override update(): void {
    const { paper, context } = this;
    if (!paper || !this.sys.isVisible()) return;
    const view = this.view();
    paper.begin(view, context.game.viewport.scale);
    // Every view reads it, and a spread would give it a new object shape on each frame.
    const { game, controls, language, art, comfort, quality } = context;
    this.paint({ game, controls, language, art, comfort, quality, pen: new Pen(paper), now: game.nowMs, view });
    paper.end();
  }

  /** What fills the canvas, in the coordinates that the scene paints in: the screen's, unless it says otherwise. */
  protected view(): Rect {
    return { x: 0, y: 0, ...this.context.game.viewport.size };
  }

  protected abstract hear(event: GameEvent): void;
  protected abstract paint(picture: Picture): void;
}
