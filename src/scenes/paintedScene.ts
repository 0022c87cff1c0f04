import Phaser from 'phaser';
import type { GameEvent } from '../entities/index.ts';
import type { Rect } from '../rules/geometry.ts';
import type { Library } from './loading/library.ts';
import { ImagePaper } from './paint/imagePaper.ts';
import { Pen } from './paint/pen.ts';
import type { Picture, Stage } from './paint/picture.ts';

/** The stage, and the textures that no view need know of. */
export interface Backstage extends Stage {
  library: Library;
}

/** The paper keeps its glyphs only while its density stays the same. */
const NO_DENSITY = 0;

/** A scene that is painted afresh from the world for each frame, back to front, so it cannot fall out of step. */
export abstract class PaintedScene extends Phaser.Scene {
  private readonly paper: ImagePaper;

  constructor(
    key: string,
    protected readonly stage: Backstage,
  ) {
    super(key);
    this.paper = new ImagePaper(this, stage.art, stage.library, stage.comfort);
    stage.game.events.listen((events) => {
      for (const event of events) this.hear(event);
    });
  }

  /** Korean arrives a slice at a time, when first drawn: so what was drawn without it is drawn again. */
  create(): void {
    const forgetGlyphs = (): void => this.paper.begin(this.view(), NO_DENSITY, 1);
    document.fonts.addEventListener('loadingdone', forgetGlyphs);
    this.events.once(Phaser.Scenes.Events.DESTROY, () => {
      document.fonts.removeEventListener('loadingdone', forgetGlyphs);
      forgetGlyphs();
    });
  }

  override update(): void {
    if (!this.sys.isVisible()) return;
    const { game } = this.stage;
    const view = this.view();
    const density = this.scale.width / view.w;
    this.cameras.main.setOrigin(0, 0).setZoom(density).setScroll(view.x, view.y);
    this.paper.begin(view, density, game.viewport.scale);
    this.paint({ ...this.stage, pen: new Pen(this.paper), now: game.nowMs, view });
    this.paper.end();
  }

  /** What fills the canvas, in the coordinates that the scene paints in: the screen's, unless it says otherwise. */
  protected view(): Rect {
    return { x: 0, y: 0, ...this.stage.game.viewport.size };
  }

  protected abstract hear(event: GameEvent): void;
  protected abstract paint(picture: Picture): void;
}
