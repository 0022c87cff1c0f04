import type Phaser from 'phaser';
import type { Rect } from '../../rules/geometry.ts';
import { WHITE } from './colours.ts';
import type { Corners } from './pen.ts';

export type Frame = Phaser.Textures.Frame;

/** The quad that is being drawn. One is filled in for each in turn, and then packed into a `QuadBuffer`. */
export class Quad {
  /** In canvas pixels: the frame's top left corner, and its top and left sides from there. */
  x = 0;
  y = 0;
  acrossX = 0;
  acrossY = 0;
  downX = 0;
  downY = 0;
  /** The part of the frame that is drawn, in shares of it. */
  left = 0;
  top = 0;
  right = 1;
  bottom = 1;
  alpha = 1;
  tint = WHITE;
  flash = 0;
  shades: Corners | undefined = undefined;
  blend: 'source-over' | 'multiply' | 'saturation' = 'source-over';
  /** How much finer the frame is than the canvas. */
  texelsPerPixel = 1;

  constructor(public frame: Frame) {}

  /** Shows the whole of a frame, plainly. */
  reset(frame: Frame, alpha: number, tint: number): this {
    this.frame = frame;
    this.alpha = Math.min(1, alpha);
    this.tint = tint;
    this.left = this.top = this.flash = 0;
    this.right = this.bottom = this.texelsPerPixel = 1;
    this.shades = undefined;
    this.blend = 'source-over';
    return this;
  }

  /** Puts the frame's origin at a point of the canvas, and turns it clockwise about that. */
  place(x: number, y: number, w: number, h: number, turn: number): void {
    const cos = turn === 0 ? 1 : Math.cos(turn);
    const sin = turn === 0 ? 0 : Math.sin(turn);
    const { pivotX, pivotY } = this.frame;
    this.acrossX = w * cos;
    this.acrossY = w * sin;
    this.downX = -h * sin;
    this.downY = h * cos;
    this.x = x - pivotX * this.acrossX - pivotY * this.downX;
    this.y = y - pivotX * this.acrossY - pivotY * this.downY;
  }

  /** Keeps what lies in this part of the canvas. For a quad that is neither turned nor mirrored. */
  clip({ x, y, w, h }: Rect): void {
    this.left = Math.max(0, (x - this.x) / this.acrossX);
    this.top = Math.max(0, (y - this.y) / this.downY);
    this.right = Math.min(1, (x + w - this.x) / this.acrossX);
    this.bottom = Math.min(1, (y + h - this.y) / this.downY);
  }

  showsOn(width: number, height: number): boolean {
    const { x, y, acrossX, acrossY, downX, downY } = this;
    return (
      this.left < this.right &&
      this.top < this.bottom &&
      x + Math.max(0, acrossX) + Math.max(0, downX) > 0 &&
      x + Math.min(0, acrossX) + Math.min(0, downX) < width &&
      y + Math.max(0, acrossY) + Math.max(0, downY) > 0 &&
      y + Math.min(0, acrossY) + Math.min(0, downY) < height
    );
  }
}
