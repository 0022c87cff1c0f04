import type { Point, Rect } from '../../rules/geometry.ts';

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
}

/** Draws over all that has been drawn so far in this frame. Views know no more of the renderer than this. */
export class Pen {
  constructor(
    private readonly paper: Paper,
    private readonly opacity = 1,
  ) {}

  draw(stamp: Stamp): void {
    if (this.opacity > 0) this.paper.stamp(stamp, this.opacity);
  }

  drawAll(stamps: readonly Stamp[]): void {
    for (const stamp of stamps) this.draw(stamp);
  }

  /** One line, with an ink edge; `at.y` is the middle of its digits. */
  write(text: string, at: Point, style: TextStyle): void {
    if (this.opacity > 0) this.paper.write(text, at, style, this.opacity);
  }

  measure(text: string, style: TextStyle): number {
    return this.paper.measure(text, style);
  }

  /** Takes this share of the colour out of all that has been drawn so far. Once a frame. */
  drain(share: number): void {
    if (share > 0) this.paper.drain(share * this.opacity);
  }

  /** Draws as if the origin were at this point, and with drawings `zoom` times as large and as far apart. */
  shifted(by: Point, zoom = 1): Pen {
    if (by.x === 0 && by.y === 0 && zoom === 1) return this;
    const { paper } = this;
    const moved = <At extends Point>(at: At): At => ({ ...at, x: at.x * zoom + by.x, y: at.y * zoom + by.y });
    const clipped = (clip: Rect): Rect => ({ ...moved(clip), w: clip.w * zoom, h: clip.h * zoom });
    const shifted: Paper = {
      stamp(stamp, opacity) {
        const { scale = 1, clip } = stamp;
        paper.stamp({ ...moved(stamp), scale: scale * zoom, clip: clip && clipped(clip) }, opacity);
      },
      write: (text, at, style, opacity) => paper.write(text, moved(at), style, opacity),
      measure: (text, style) => paper.measure(text, style),
      drain: (share) => paper.drain(share),
    };
    return new Pen(shifted, this.opacity);
  }

  /** Draws larger, about a point that stays where it is. */
  enlarged({ x, y }: Point, zoom: number): Pen {
    return this.shifted({ x: x * (1 - zoom), y: y * (1 - zoom) }, zoom);
  }

  faded(opacity: number): Pen {
    return new Pen(this.paper, this.opacity * opacity);
  }
}
