import type { Point, Rect } from '../../rules/geometry.ts';
import type { Sprite } from './sprite.ts';

/** Top left, top right, bottom left, bottom right. */
export type Corners = readonly [number, number, number, number];

/** One drawing, placed by its origin. */
export interface Stamp extends Point {
  name: string;
  scale?: number;
  /** On top of `scale`; a negative one mirrors. */
  scaleX?: number;
  scaleY?: number;
  /** Clockwise, in radians. */
  turn?: number;
  alpha?: number;
  tint?: number;
  /** From 0 to 1: how far it is washed to white. It replaces the tint. */
  flash?: number;
  /** How bright each corner is, from 0 to 1. */
  shades?: Corners;
  /** It darkens what is under it instead of covering it. */
  multiplies?: boolean;
  /** It is solid, and must meet its neighbours without a hairline between them. */
  abuts?: boolean;
  /** Only this part is drawn. For what is never turned. */
  clip?: Rect;
}

export interface TextStyle {
  size: number;
  colour: number;
  serif?: boolean;
  /** Which part of the line is at `x`: 0 its left (the default), 0.5 its middle, 1 its right. */
  align?: number;
  alpha?: number;
  /** A passing pop; unlike `size`, it does not draw new glyphs. */
  scale?: number;
}

/** Where a pen's marks go. */
export interface Paper {
  stamp(stamp: Stamp, opacity: number): void;
  write(text: string, at: Point, style: TextStyle, opacity: number): void;
  measure(text: string, style: TextStyle): number;
  drain(share: number): void;
  /** A paper that has these is spared work. One that lacks them is given plain stamps on every frame. */
  sprite?(sprite: Sprite, opacity: number): void;
  keep?(key: object, inputs: readonly unknown[], manner: Manner, paint: (pen: Pen) => void): void;
}

/** What a pen does to all that it draws. */
export interface Manner extends Point {
  zoom: number;
  opacity: number;
}

const PLAIN: Manner = { x: 0, y: 0, zoom: 1, opacity: 1 };
const NO_INPUTS: readonly unknown[] = [];

/** Every field is written out: a spread costs more than all the sums that place a stamp. */
function movedStamp(stamp: Stamp, { x, y, zoom }: Manner): Stamp {
  const { name, scale = 1, scaleX, scaleY, turn, alpha, tint, flash, shades, multiplies, abuts, clip } = stamp;
  return {
    name,
    x: stamp.x * zoom + x,
    y: stamp.y * zoom + y,
    scale: scale * zoom,
    scaleX,
    scaleY,
    turn,
    alpha,
    tint,
    flash,
    shades,
    multiplies,
    abuts,
    clip: clip && { x: clip.x * zoom + x, y: clip.y * zoom + y, w: clip.w * zoom, h: clip.h * zoom },
  };
}

/** Draws over all that has been drawn so far in this frame. Views know no more of the renderer than this. */
export class Pen {
  private readonly isMoved: boolean;

  constructor(
    private readonly paper: Paper,
    private readonly manner = PLAIN,
  ) {
    this.isMoved = manner.x !== 0 || manner.y !== 0 || manner.zoom !== 1;
  }

  /** Whether it has faded to nothing, so that a view may leave out its sums too. */
  get isUnseen(): boolean {
    return this.manner.opacity <= 0;
  }

  draw(stamp: Stamp): void {
    const { manner } = this;
    if (manner.opacity > 0) this.paper.stamp(this.isMoved ? movedStamp(stamp, manner) : stamp, manner.opacity);
  }

  drawAll(stamps: readonly Stamp[]): void {
    for (const stamp of stamps) this.draw(stamp);
  }

  /** The sprite may be moved and drawn again at once. */
  drawSprite(sprite: Sprite): void {
    const { paper, manner } = this;
    if (manner.opacity <= 0) return;
    if (paper.sprite && !this.isMoved) paper.sprite(sprite, manner.opacity);
    else paper.stamp(movedStamp(sprite, manner), manner.opacity);
  }

  /** For a list that lasts and never changes. It is worked out once, and after that only follows the camera. */
  drawStill(stamps: readonly Stamp[]): void {
    if (stamps.length > 0) this.keep(stamps, NO_INPUTS, (pen) => pen.drawAll(stamps));
  }

  /**
   * Draws again what `paint` last drew under this key, and calls it only when one of the inputs is another. They must
   * be all that it reads, but for the language, the quality and the comfort settings.
   */
  keep(key: object, inputs: readonly unknown[], paint: (pen: Pen) => void): void {
    if (this.isUnseen) return;
    if (this.paper.keep) this.paper.keep(key, inputs, this.manner, paint);
    else paint(this);
  }

  /** One line, with an ink edge; `at.y` is the middle of its digits. */
  write(text: string, at: Point, style: TextStyle): void {
    const { x, y, zoom, opacity } = this.manner;
    if (opacity <= 0) return;
    this.paper.write(text, this.isMoved ? { x: at.x * zoom + x, y: at.y * zoom + y } : at, style, opacity);
  }

  measure(text: string, style: TextStyle): number {
    return this.paper.measure(text, style);
  }

  /** Takes this share of the colour out of all that has been drawn so far. Once a frame. */
  drain(share: number): void {
    if (share > 0) this.paper.drain(share * this.manner.opacity);
  }

  /** Draws as if the origin were at this point, and with drawings `zoom` times as large and as far apart. */
  shifted(by: Point, zoom = 1): Pen {
    if (by.x === 0 && by.y === 0 && zoom === 1) return this;
    const { x, y, zoom: outer, opacity } = this.manner;
    return new Pen(this.paper, { x: by.x * outer + x, y: by.y * outer + y, zoom: zoom * outer, opacity });
  }

  /** Draws larger, about a point that stays where it is. */
  enlarged({ x, y }: Point, zoom: number): Pen {
    return zoom === 1 ? this : this.shifted({ x: x * (1 - zoom), y: y * (1 - zoom) }, zoom);
  }

  faded(share: number): Pen {
    if (share === 1) return this;
    const { x, y, zoom, opacity } = this.manner;
    return new Pen(this.paper, { x, y, zoom, opacity: opacity * share });
  }
}
