import Phaser from 'phaser';
import type { Comfort } from '../../app/settings/comfort.ts';
import { inflate, type Point, type Rect } from '../../rules/geometry.ts';
import type { TextureCache } from '../loading/textureCache.ts';
import { WHITE } from './colours.ts';
import { dyedCopy } from './dyes.ts';
import { type Font, Glyphs } from './glyphs.ts';
import { Kept } from './kept.ts';
import { type Manner, type Paper, Pen, type Stamp, type TextStyle } from './pen.ts';
import { Quad } from './quad.ts';
import type { QuadList } from './quadList.ts';
import { fill } from './shapes.ts';
import { Sprite } from './sprite.ts';

type Drawing = ReturnType<TextureCache['drawing']>;

/** Small text grows on small screens to stay readable, up to the size that layouts leave room for. */
const SMALLEST_TEXT = { cssPx: 12, growsTo: 18 };
const LARGE_TEXT = 1.2;

/** Turns what a pen draws in a view into quads on the canvas. */
export class QuadPaper implements Paper {
  readonly glyphs: Glyphs;
  private readonly isCanvas: boolean;
  private readonly draft: Quad;
  /** Stamps come in every shape. Each is copied to this, so that the sums see only one. */
  private readonly loose = new Sprite('');
  private view: Rect = { x: 0, y: 0, w: 0, h: 0 };
  private viewX = 0;
  private viewY = 0;
  private canvasW = 0;
  private canvasH = 0;
  /** Canvas pixels to a unit of the view. */
  private density = 1;
  private smallestText = 0;
  private textScale = 1;
  private flashes = true;
  private kept = new WeakMap<object, Kept>();
  /** Set while what is drawn is being kept. None of it is left out then, since the camera may yet come to it. */
  private keeping: Kept | null = null;

  constructor(
    private readonly list: QuadList,
    private readonly textures: TextureCache,
    private readonly comfort: Readonly<Comfort>,
  ) {
    const { scene } = list;
    this.glyphs = new Glyphs(scene.textures);
    this.isCanvas = scene.renderer.type === Phaser.CANVAS;
    this.draft = new Quad(scene.textures.getFrame('__WHITE'));
  }

  begin(view: Rect, cssScale: number): void {
    const { width, height } = this.list.scene.scale;
    const { largeText, noFlashes } = this.comfort;
    const smallestText = Math.min(SMALLEST_TEXT.growsTo, SMALLEST_TEXT.cssPx / cssScale);
    const textScale = largeText ? LARGE_TEXT : 1;
    this.density = width / view.w;
    const looksOtherwise =
      smallestText !== this.smallestText || textScale !== this.textScale || noFlashes === this.flashes;
    if (this.glyphs.begin(this.density) || looksOtherwise) this.forgetKept();
    this.view = view;
    this.viewX = view.x;
    this.viewY = view.y;
    this.canvasW = width;
    this.canvasH = height;
    this.smallestText = smallestText;
    this.textScale = textScale;
    this.flashes = !noFlashes;
  }

  end(): void {
    this.glyphs.upload();
  }

  forgetKept(): void {
    this.kept = new WeakMap();
  }

  stamp(stamp: Stamp, opacity: number): void {
    if (!this.draftStamp(stamp, opacity)) return;
    if (stamp.multiplies) this.draft.blend = 'multiply';
    this.keepDraft();
  }

  sprite(sprite: Sprite, opacity: number): void {
    // A drawing is another each time its sheet is loaded.
    if (!(sprite.found as Drawing | null)?.frame) sprite.found = this.textures.drawing(sprite.name);
    if (this.draftSprite(sprite, sprite.found as Drawing, opacity, 0)) this.keepDraft();
  }

  keep(key: object, inputs: readonly unknown[], manner: Manner, paint: (pen: Pen) => void): void {
    const { density, viewX, viewY, keeping } = this;
    if (keeping) {
      paint(new Pen(this, manner));
      return;
    }
    let kept = this.kept.get(key);
    if (!kept?.isGoodFor(inputs, manner, viewX, viewY, density)) {
      kept ??= new Kept();
      kept.restart(inputs, manner, viewX, viewY, density);
      kept.canZoom = !this.isCanvas;
      this.keeping = kept;
      paint(new Pen(this, manner));
      this.keeping = null;
      this.kept.set(key, kept);
    }
    const dx = (kept.x - viewX) * density;
    const dy = (kept.y - viewY) * density;
    this.list.quads.addMoved(kept.quads, density / kept.density, dx, dy, this.canvasW, this.canvasH);
  }

  write(text: string, at: Point, style: TextStyle, opacity: number): void {
    const { colour, align = 0, alpha = 1, scale = 1 } = style;
    if (alpha * opacity <= 0) return;
    const { density, draft } = this;
    const font = this.fontOf(style);
    // On whole canvas pixels, a glyph is copied and not blurred.
    const snap = scale === 1 ? Math.round : Number;
    const y = snap((at.y - this.viewY) * density);
    let x = (at.x - this.viewX) * density - (align === 0 ? 0 : this.widthOf(text, font) * scale * align);
    for (const character of text) {
      const { frame, advance } = this.glyphs.get(font, character);
      draft.reset(frame, alpha * opacity, colour).place(snap(x), y, frame.cutWidth * scale, frame.cutHeight * scale, 0);
      this.keepDraft();
      x += advance * scale;
    }
    if (this.keeping) this.keeping.canZoom = false;
  }

  measure(text: string, style: TextStyle): number {
    return this.widthOf(text, this.fontOf(style)) / this.density;
  }

  drain(share: number): void {
    if (!this.isCanvas) this.list.drainWithShader(share);
    else if (this.draftStamp(fill(inflate(this.view, 1), WHITE), share)) {
      this.draft.blend = 'saturation';
      this.keepDraft();
    }
  }

  /** Returns whether any of it shows. */
  private draftStamp(stamp: Stamp, opacity: number): boolean {
    const { loose, draft } = this;
    const drawing = this.textures.drawing(stamp.name);
    loose.alpha = stamp.alpha ?? 1;
    if (loose.alpha <= 0) return false;
    loose.x = stamp.x;
    loose.y = stamp.y;
    loose.scale = stamp.scale ?? 1;
    loose.scaleX = stamp.scaleX ?? 1;
    loose.scaleY = stamp.scaleY ?? 1;
    loose.turn = stamp.turn ?? 0;
    loose.tint = stamp.tint ?? WHITE;
    loose.flash = stamp.flash ?? 0;
    if (!this.draftSprite(loose, drawing, opacity, this.isCanvas && stamp.abuts ? 1 : 0)) return false;
    draft.shades = stamp.shades;
    const { clip } = stamp;
    if (!clip) return true;
    draft.clip(this.onCanvas(clip));
    return draft.left < draft.right && draft.top < draft.bottom;
  }

  private draftSprite(sprite: Sprite, drawing: Drawing, opacity: number, bleed: number): boolean {
    const { density, canvasW, canvasH, draft, keeping } = this;
    const { scale } = sprite;
    const alpha = opacity * sprite.alpha;
    if (alpha <= 0) return false;
    const x = (sprite.x - this.viewX) * density;
    const y = (sprite.y - this.viewY) * density;
    const w = drawing.width * scale * sprite.scaleX * density + bleed;
    const h = drawing.height * scale * sprite.scaleY * density + bleed;
    // Generous, since the origin may be anywhere in the drawing and it may be turned.
    const reach = Math.max(Math.abs(w), Math.abs(h));
    // What has never been loaded has no size yet.
    const isNear =
      drawing.scale === 0 || (x + reach > 0 && x - reach < canvasW && y + reach > 0 && y - reach < canvasH);
    if (!isNear && !keeping) return false;
    const { frame } = drawing;
    if (!frame) {
      if (isNear) this.textures.miss(drawing);
      else if (keeping) keeping.hasGaps = true;
      return false;
    }
    draft.reset(frame, alpha, sprite.tint).place(x, y, w, h, sprite.turn);
    if (this.flashes) draft.flash = sprite.flash;
    if (this.isCanvas) draft.texelsPerPixel = 1 / (drawing.scale * density * Math.max(1, scale));
    return keeping !== null || draft.showsOn(canvasW, canvasH);
  }

  private keepDraft(): void {
    const { draft } = this;
    const { quads } = this.keeping ?? this.list;
    if (this.isCanvas) {
      const copy = dyedCopy(draft);
      quads.add(draft, copy.image, copy);
    } else quads.add(draft, draft.frame.source, draft.frame);
  }

  private widthOf(text: string, font: Font): number {
    let width = 0;
    for (const character of text) width += this.glyphs.get(font, character).advance;
    return width;
  }

  private onCanvas({ x, y, w, h }: Rect): Rect {
    const { density } = this;
    return { x: (x - this.viewX) * density, y: (y - this.viewY) * density, w: w * density, h: h * density };
  }

  private fontOf({ size, serif = false }: TextStyle): Font {
    return this.glyphs.font(Math.round(Math.max(size, this.smallestText) * this.textScale * this.density), serif);
  }
}
