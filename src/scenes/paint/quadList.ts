import Phaser from 'phaser';
import { drawOnCanvas } from './drawOnCanvas.ts';
import { drawWithWebGl } from './drawWithWebGl.ts';
import { QuadBuffer } from './quadBuffer.ts';

type Camera = Phaser.Cameras.Scene2D.Camera;

const USUAL_QUADS = 2048;

/**
 * All of a picture's quads, as Phaser's one game object. A picture is painted in order and nothing in it is picked,
 * so an image for each quad would pay for a place in the display list, a transform and events that it never used.
 */
export class QuadList extends Phaser.GameObjects.GameObject {
  /** Phaser asks it of all that it draws. */
  readonly blendMode = Phaser.BlendModes.NORMAL;
  readonly quads = new QuadBuffer(USUAL_QUADS);
  private drainedCount = Number.POSITIVE_INFINITY;
  private drain: { over: Camera; filter: Phaser.Filters.ColorMatrix } | null = null;

  constructor(scene: Phaser.Scene) {
    super(scene, 'QuadList');
    scene.add.existing(this);
  }

  clear(): void {
    this.quads.count = 0;
    this.drainedCount = Number.POSITIVE_INFINITY;
    this.drain?.over.setVisible(false);
    this.drain?.filter.setActive(false);
  }

  /**
   * WebGL has no blend mode that takes colour away. Instead the main camera draws the quads so far through a filter,
   * and a second camera draws the rest over them. Outside a duel neither costs anything.
   */
  drainWithShader(share: number): void {
    const { cameras } = this.scene;
    this.drain ??= { over: cameras.add(), filter: cameras.main.filters.internal.addColorMatrix() };
    this.drain.filter.setActive(true).colorMatrix.saturate(-share);
    this.drain.over.setVisible(true);
    this.drainedCount = this.quads.count;
  }

  /** Phaser calls this unbound. */
  renderWebGL(_renderer: unknown, list: QuadList, context: Phaser.Renderer.WebGL.DrawingContext): void {
    list.drawFor(context);
  }

  renderCanvas({ currentContext }: Phaser.Renderer.Canvas.CanvasRenderer): void {
    drawOnCanvas(currentContext, this.quads);
  }

  private drawFor(context: Phaser.Renderer.WebGL.DrawingContext): void {
    if (context.camera === this.drain?.over) drawWithWebGl(context, this.quads, this.drainedCount, this.quads.count);
    else drawWithWebGl(context, this.quads, 0, Math.min(this.quads.count, this.drainedCount));
  }
}
