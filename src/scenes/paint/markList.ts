import Phaser from 'phaser';
import { drawOnCanvas } from './drawOnCanvas.ts';
import { drawWithWebGl } from './drawWithWebGl.ts';
import { type Frame, Mark } from './marks.ts';

type Camera = Phaser.Cameras.Scene2D.Camera;

/**
 * All of a scene's marks, as its one game object. A picture is painted in order and nothing in it is picked or kept,
 * so an image for each mark would pay for a place in the display list, a transform and events that it never used.
 */
export class MarkList extends Phaser.GameObjects.GameObject {
  /** Phaser asks it of all that it draws. */
  readonly blendMode = Phaser.BlendModes.NORMAL;
  private readonly marks: Mark[] = [];
  private count = 0;
  private drainedCount = Number.POSITIVE_INFINITY;
  private drain: { over: Camera; filter: Phaser.Filters.ColorMatrix } | null = null;

  constructor(scene: Phaser.Scene) {
    super(scene, 'MarkList');
    scene.add.existing(this);
  }

  clear(): void {
    this.count = 0;
    this.drainedCount = Number.POSITIVE_INFINITY;
    this.drain?.over.setVisible(false);
    this.drain?.filter.setActive(false);
  }

  /** The next mark, to be filled in. It is drawn only if it is then kept. */
  draft(frame: Frame): Mark {
    const mark = this.marks[this.count] ?? new Mark(frame);
    this.marks[this.count] = mark;
    return mark;
  }

  keepDraft(): void {
    this.count++;
  }

  /**
   * WebGL has no blend mode that takes colour away. Instead the main camera draws the marks so far through a filter,
   * and a second camera draws the rest over them. Outside a duel neither costs anything.
   */
  drainWithShader(share: number): void {
    const { cameras } = this.scene;
    this.drain ??= { over: cameras.add(), filter: cameras.main.filters.internal.addColorMatrix() };
    this.drain.filter.setActive(true).colorMatrix.saturate(-share);
    this.drain.over.setVisible(true);
    this.drainedCount = this.count;
  }

  /** Phaser calls this unbound. */
  renderWebGL(_renderer: unknown, list: MarkList, context: Phaser.Renderer.WebGL.DrawingContext): void {
    list.drawFor(context);
  }

  renderCanvas({ currentContext }: Phaser.Renderer.Canvas.CanvasRenderer): void {
    drawOnCanvas(currentContext, this.marks, this.count);
  }

  private drawFor(context: Phaser.Renderer.WebGL.DrawingContext): void {
    if (context.camera === this.drain?.over) drawWithWebGl(context, this.marks, this.drainedCount, this.count);
    else drawWithWebGl(context, this.marks, 0, Math.min(this.count, this.drainedCount));
  }
}
