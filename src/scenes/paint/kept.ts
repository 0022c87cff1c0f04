import { areSame } from '../../rules/lists.ts';
import type { Manner } from './pen.ts';
import { QuadBuffer } from './quadBuffer.ts';

const GAPS_HOLD_PX = 64;

/** The quads that a view once drew, and all that decided them. */
export class Kept {
  readonly quads = new QuadBuffer();
  /** The view's corner and the canvas pixels to a unit of it, as they were then. */
  x = 0;
  y = 0;
  density = 0;
  /** Text, and all on a plain canvas, is drawn for its size. The rest can follow a zoom as it is. */
  canZoom = true;
  /** Some of it was out of sight and not loaded, and must be sent for if the camera comes near. */
  hasGaps = false;
  private manner: Manner | null = null;
  private inputs: readonly unknown[] = [];

  isGoodFor(
    inputs: readonly unknown[],
    { x, y, zoom, opacity }: Manner,
    viewX: number,
    viewY: number,
    density: number,
  ): boolean {
    if (this.hasGaps && Math.abs(viewX - this.x) + Math.abs(viewY - this.y) > GAPS_HOLD_PX) return false;
    const { manner } = this;
    if (manner?.x !== x || manner.y !== y || manner.zoom !== zoom || manner.opacity !== opacity) return false;
    return (density === this.density || this.canZoom) && areSame(inputs, this.inputs);
  }

  restart(inputs: readonly unknown[], manner: Manner, x: number, y: number, density: number): void {
    this.quads.count = 0;
    this.hasGaps = false;
    this.inputs = inputs;
    this.manner = manner;
    this.x = x;
    this.y = y;
    this.density = density;
  }
}
