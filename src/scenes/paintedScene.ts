import type { GameEvent } from '../entities/index.ts';
import type { Rect } from '../rules/geometry.ts';
import type { Pen } from './paint/pen.ts';
import type { Picture, SceneContext } from './paint/picture.ts';

/** A scene that is painted from the world for each frame, back to front, so it cannot fall out of step. */
export abstract class PaintedScene {
  constructor(protected readonly context: SceneContext) {
    context.game.events.listen((events) => {
      for (const event of events) this.hear(event);
    });
  }

  /** What fills the canvas, in the coordinates that the scene paints in: the screen's, unless it says otherwise. */
  view(): Rect {
    const { w, h } = this.context.game.viewport.size;
    return { x: 0, y: 0, w, h };
  }

  paintWith(pen: Pen, view = this.view()): void {
    // Every view reads it, and a spread would give it a new object shape on each frame.
    const { game, controls, language, art, comfort, quality } = this.context;
    this.paint({ game, controls, language, art, comfort, quality, pen, now: game.nowMs, view });
  }

  protected abstract hear(event: GameEvent): void;
  protected abstract paint(picture: Picture): void;
}
