import Phaser from 'phaser';
import { blankCanvas } from './canvas.ts';
import { cssColour, INK, WHITE } from './colours.ts';
import type { Frame } from './quad.ts';

/** In shares of the font's size. */
const SHAPE = { edge: 0.09, tracking: 0.02, digitMiddle: 0.33, height: 1.5 };
/** Small, since a page is uploaded again for each new glyph; and no power of two, so that it is given no mipmaps. */
const PAGE_PX = 500;

/** Lengths are canvas pixels. The frame's origin is at the letter's left, level with the middle of a digit. */
interface Glyph {
  frame: Frame;
  advance: number;
}

export interface Font {
  css: string;
  sizePx: number;
  glyphs: Map<string, Glyph>;
}

/** It is filled in rows, from the top left. */
interface Page {
  context: CanvasRenderingContext2D;
  texture: Phaser.Textures.Texture;
  row: { x: number; y: number; h: number };
  isChanged: boolean;
}

/**
 * Each character is drawn once, white with an ink edge and at the size it is shown, so changing text costs nothing.
 * They share a few textures, so that text does not break the batch.
 */
export class Glyphs {
  private readonly fonts = new Map<number, Font>();
  private readonly pages: Page[] = [];
  private readonly ruler = blankCanvas();
  private density: number | null = null;

  constructor(private readonly textures: Phaser.Textures.TextureManager) {}

  /**
   * Before each picture. A zoom or a new size of canvas calls for glyphs of other sizes, and the old would pile up.
   * Returns whether it has dropped them.
   */
  begin(density: number): boolean {
    const drops = this.density === null || (density !== this.density && this.pages.length > 1);
    if (drops) this.free();
    this.density = density;
    return drops;
  }

  /** Has every glyph drawn again for the next picture. The last one may still be copied until then. */
  forget(): void {
    this.density = null;
  }

  free(): void {
    for (const { texture } of this.pages.splice(0)) texture.destroy();
    this.fonts.clear();
  }

  font(sizePx: number, serif: boolean): Font {
    const key = 2 * sizePx + Number(serif);
    const known = this.fonts.get(key);
    if (known) return known;
    // The page's own families, which take in the fonts of the language.
    const families = getComputedStyle(document.documentElement).getPropertyValue(serif ? '--serif' : '--sans');
    const css = `700 ${sizePx}px ${families}`;
    const font = { css, sizePx, glyphs: new Map() };
    this.fonts.set(key, font);
    // In a fight each would soon be wanted, and cost an upload of its own.
    for (const digit of '0123456789') this.draw(font, digit);
    return font;
  }

  get(font: Font, character: string): Glyph {
    return font.glyphs.get(character) ?? this.draw(font, character);
  }

  /** Hands the graphics card what has been drawn since the last picture. */
  upload(): void {
    for (const page of this.pages) {
      if (page.isChanged) page.texture.get().source.update();
      page.isChanged = false;
    }
  }

  private draw({ css, sizePx, glyphs }: Font, character: string): Glyph {
    this.ruler.font = css;
    const { width } = this.ruler.measureText(character);
    const edge = sizePx * SHAPE.edge;
    const origin = { x: Math.ceil(edge) + 2, y: Math.ceil((sizePx * SHAPE.height) / 2) };
    const [w, h] = [Math.ceil(width) + 2 * origin.x, 2 * origin.y];
    const page = this.pageWithRoom(w, h);
    const { context, texture, row } = page;
    const [strokeStyle, fillStyle] = [INK, WHITE].map(cssColour);
    Object.assign(context, { font: css, strokeStyle, fillStyle, lineJoin: 'round', lineWidth: 2 * edge });
    const pen = [row.x + origin.x, row.y + origin.y + Math.round(sizePx * SHAPE.digitMiddle)] as const;
    context.strokeText(character, ...pen);
    context.fillText(character, ...pen);
    const frame = new Phaser.Textures.Frame(texture, character, 0, row.x, row.y, w, h);
    Object.assign(frame, { pivotX: origin.x / w, pivotY: origin.y / h });
    row.x += w;
    row.h = Math.max(row.h, h);
    page.isChanged = true;
    const glyph = { frame, advance: width + sizePx * SHAPE.tracking };
    glyphs.set(character, glyph);
    return glyph;
  }

  private pageWithRoom(w: number, h: number): Page {
    const last = this.pages.at(-1);
    if (last) {
      const side = last.context.canvas.width;
      if (last.row.x + w > side) last.row = { x: 0, y: last.row.y + last.row.h, h: 0 };
      if (w <= side && last.row.y + h <= side) return last;
    }
    const side = Math.max(PAGE_PX, w, h);
    const context = blankCanvas(side, side);
    const texture = new Phaser.Textures.Texture(this.textures, 'glyphs', context.canvas);
    texture.add('__BASE', 0, 0, 0, side, side);
    const page = { context, texture, row: { x: 0, y: 0, h: 0 }, isChanged: false };
    this.pages.push(page);
    return page;
  }
}
