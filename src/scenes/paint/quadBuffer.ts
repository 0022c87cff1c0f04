import { grey, multiplyColours } from './colours.ts';
import type { Quad } from './quad.ts';

/**
 * Where the parts of a quad lie among its words. Corners are x and y, and run top left, top right, bottom left, bottom
 * right; so do the colours, each under its alpha. The cut is the left, top, right and bottom of what is shown of the source.
 */
export const WORD = { corners: 0, cut: 8, colours: 12, flashes: 16, blend: 17 } as const;
export const QUAD_WORDS = 18;
export const BLENDS = ['source-over', 'multiply', 'saturation'] as const;

/** The sides of a part of a source, in whatever units its renderer takes. */
export interface Cut {
  u0: number;
  v0: number;
  u1: number;
  v1: number;
}

/** Quads in one flat array, back to front, so that neither filling nor drawing it leaves garbage. */
export class QuadBuffer {
  count = 0;
  /** The same memory, read two ways. */
  floats: Float32Array;
  words: Uint32Array;
  /** What each quad is cut from. */
  readonly sources: object[] = [];

  constructor(capacity = 16) {
    this.floats = new Float32Array(capacity * QUAD_WORDS);
    this.words = new Uint32Array(this.floats.buffer);
  }

  add(quad: Quad, source: object, { u0, v0, u1, v1 }: Cut): void {
    this.makeRoom(1);
    const { floats, words } = this;
    const { x, y, acrossX, acrossY, downX, downY, left, top, right, bottom, tint, flash, shades } = quad;
    const at = this.count * QUAD_WORDS;
    floats[at] = x + left * acrossX + top * downX;
    floats[at + 1] = y + left * acrossY + top * downY;
    floats[at + 2] = x + right * acrossX + top * downX;
    floats[at + 3] = y + right * acrossY + top * downY;
    floats[at + 4] = x + left * acrossX + bottom * downX;
    floats[at + 5] = y + left * acrossY + bottom * downY;
    floats[at + 6] = x + right * acrossX + bottom * downX;
    floats[at + 7] = y + right * acrossY + bottom * downY;
    floats[at + WORD.cut] = u0 + (u1 - u0) * left;
    floats[at + WORD.cut + 1] = v0 + (v1 - v0) * top;
    floats[at + WORD.cut + 2] = u0 + (u1 - u0) * right;
    floats[at + WORD.cut + 3] = v0 + (v1 - v0) * bottom;
    const opacity = (quad.alpha * 0xff) << 24;
    const colour = flash > 0 ? grey(flash) : tint;
    for (let corner = 0; corner < 4; corner++) {
      words[at + WORD.colours + corner] =
        opacity | (shades ? multiplyColours(tint, grey(shades[corner] ?? 1)) : colour);
    }
    words[at + WORD.flashes] = flash > 0 ? 1 : 0;
    words[at + WORD.blend] = quad.blend === 'source-over' ? 0 : BLENDS.indexOf(quad.blend);
    this.sources[this.count++] = source;
  }

  /** Adds those of `other` that show on a canvas of this size, once they are enlarged and then moved. */
  addMoved(other: QuadBuffer, zoom: number, dx: number, dy: number, width: number, height: number): void {
    this.makeRoom(other.count);
    const { floats, words, sources } = this;
    const { floats: theirs, words: theirWords } = other;
    let { count } = this;
    for (let index = 0; index < other.count; index++) {
      const from = index * QUAD_WORDS;
      const x0 = (theirs[from] as number) * zoom + dx;
      const x1 = (theirs[from + 2] as number) * zoom + dx;
      const x2 = (theirs[from + 4] as number) * zoom + dx;
      const x3 = (theirs[from + 6] as number) * zoom + dx;
      if (x0 >= width ? x1 >= width && x2 >= width && x3 >= width : x0 <= 0 && x1 <= 0 && x2 <= 0 && x3 <= 0) continue;
      const y0 = (theirs[from + 1] as number) * zoom + dy;
      const y1 = (theirs[from + 3] as number) * zoom + dy;
      const y2 = (theirs[from + 5] as number) * zoom + dy;
      const y3 = (theirs[from + 7] as number) * zoom + dy;
      if (y0 >= height ? y1 >= height && y2 >= height && y3 >= height : y0 <= 0 && y1 <= 0 && y2 <= 0 && y3 <= 0)
        continue;
      const at = count * QUAD_WORDS;
      floats[at] = x0;
      floats[at + 1] = y0;
      floats[at + 2] = x1;
      floats[at + 3] = y1;
      floats[at + 4] = x2;
      floats[at + 5] = y2;
      floats[at + 6] = x3;
      floats[at + 7] = y3;
      for (let word = WORD.cut; word < QUAD_WORDS; word++) words[at + word] = theirWords[from + word] as number;
      sources[count++] = other.sources[index] as object;
    }
    this.count = count;
  }

  private makeRoom(quads: number): void {
    const needed = (this.count + quads) * QUAD_WORDS;
    if (needed <= this.words.length) return;
    const words = new Uint32Array(2 * needed);
    words.set(this.words);
    this.words = words;
    this.floats = new Float32Array(words.buffer);
  }
}
