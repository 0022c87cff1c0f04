import Phaser from 'phaser';
import type { Comfort } from '../../app/settings/comfort.ts';
import { inflate, type Point, type Rect } from '../../rules/geometry.ts';
import type { TextureCache } from '../loading/textureCache.ts';
import { WHITE } from './colours.ts';
import { type Font, Glyphs } from './glyphs.ts';
import type { Paper, Stamp, TextStyle } from './pen.ts';
import type { Quad } from './quad.ts';
import { QuadList } from './quadList.ts';
import { fill } from './shapes.ts';

/** Small text grows on small screens to stay readable, up to the size that layouts leave room for. */
const SMALLEST_TEXT = { cssPx: 12, growsTo: 18 };
const LARGE_TEXT = 1.2;

/** Turns what a pen draws in a view into quads on the canvas. */
export class QuadPaper implements Paper {
  readonly glyphs: Glyphs;
  private readonly quads: QuadList;
  private readonly isCanvas: boolean;
  private view: Rect = { x: 0, y: 0, w: 0, h: 0 };
  /** Canvas pixels to a unit of the view. */
  private density = 1;
  private smallestText = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly textures: TextureCache,
    private readonly comfort: Readonly<Comfort>,
  ) {
    this.glyphs = new Glyphs(scene.textures);
    this.quads = new QuadList(scene);
    this.isCanvas = scene.renderer.type === Phaser.CANVAS;
  }

  begin(view: Rect, cssScale: number): void {
    const density = this.scene.scale.width / view.w;
    this.quads.clear();
    this.glyphs.begin(density);
    this.view = view;
    this.density = density;
    this.smallestText = Math.min(SMALLEST_TEXT.growsTo, SMALLEST_TEXT.cssPx / cssScale);
  }

  end(): void {
    this.glyphs.upload();
  }

  stamp(stamp: Stamp, opacity: number): void {
    this.quad(stamp, opacity);
  }

  write(text: string, at: Point, style: TextStyle, opacity: number): void {
    const { colour, align = 0, alpha = 1, scale = 1 } = style;
    const { view, density } = this;
    const font = this.fontOf(style);
    // On whole canvas pixels, a glyph is copied and not blurred.
    const snap = scale === 1 ? Math.round : Number;
    const y = snap((at.y - view.y) * density);
    let x = (at.x - view.x - this.measure(text, style) * scale * align) * density;
    for (const character of text) {
      const { frame, advance } = this.glyphs.get(font, character);
      const quad = this.quads.draft(frame).reset(frame, alpha * opacity, colour);
      quad.place(snap(x), y, frame.cutWidth * scale, frame.cutHeight * scale, 0);
      if (quad.alpha > 0) this.quads.keepDraft();
      x += advance * scale;
    }
  }

  measure(text: string, style: TextStyle): number {
    const font = this.fontOf(style);
    let width = 0;
    for (const character of text) width += this.glyphs.get(font, character).advance;
    return width / this.density;
  }

  drain(share: number): void {
    if (this.isCanvas) {
      const quad = this.quad(fill(inflate(this.view, 1), WHITE), share);
      if (quad) quad.blend = 'saturation';
    } else this.quads.drainWithShader(share);
  }

  /** Returns the quad, if any of it shows. */
  private quad(stamp: Stamp, opacity: number): Quad | null {
    const { view, density } = this;
    const { name, scale = 1, alpha = 1 } = stamp;
    const drawing = this.textures.drawing(name);
    if (opacity * alpha <= 0) return null;
    if (drawing.scale === 0) return this.textures.miss(drawing);
    const bleed = this.isCanvas && stamp.abuts ? 1 : 0;
    const x = (stamp.x - view.x) * density;
    const y = (stamp.y - view.y) * density;
    const w = drawing.width * scale * (stamp.scaleX ?? 1) * density + bleed;
    const h = drawing.height * scale * (stamp.scaleY ?? 1) * density + bleed;
    const [canvasW, canvasH] = [view.w * density, view.h * density];
    // Generous, since the origin may be anywhere in the drawing and it may be turned.
    const reach = Math.max(Math.abs(w), Math.abs(h));
    if (x + reach <= 0 || x - reach >= canvasW || y + reach <= 0 || y - reach >= canvasH) return null;
    const { frame } = drawing;
    if (!frame) return this.textures.miss(drawing);

    const quad = this.quads.draft(frame).reset(frame, opacity * alpha, stamp.tint ?? WHITE);
    quad.place(x, y, w, h, stamp.turn ?? 0);
    if (stamp.clip) quad.clip(this.onCanvas(stamp.clip));
    if (!quad.showsOn(canvasW, canvasH)) return null;
    quad.flash = this.comfort.noFlashes ? 0 : (stamp.flash ?? 0);
    quad.shades = stamp.shades;
    quad.texelsPerPixel = 1 / (drawing.scale * density * Math.max(1, scale));
    if (stamp.multiplies) quad.blend = 'multiply';
    this.quads.keepDraft();
    return quad;
  }

  private onCanvas({ x, y, w, h }: Rect): Rect {
    const { view, density } = this;
    return { x: (x - view.x) * density, y: (y - view.y) * density, w: w * density, h: h * density };
  }

  private fontOf({ size, serif = false }: TextStyle): Font {
    const shown = Math.max(size, this.smallestText) * (this.comfort.largeText ? LARGE_TEXT : 1);
    return this.glyphs.font(Math.round(shown * this.density), serif);
  }
}
