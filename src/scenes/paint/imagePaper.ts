import Phaser from 'phaser';
import type { Comfort } from '../../app/comfort.ts';
import type { ArtManifest } from '../../platform/art.ts';
import { inflate, type Point, type Rect } from '../../rules/geometry.ts';
import type { Library } from '../loading/library.ts';
import { WHITE } from './colours.ts';
import { type Dye, dyeByCopying, dyeWithShader } from './dyes.ts';
import { Glyphs } from './glyphs.ts';
import type { Paper, Stamp, TextStyle } from './pen.ts';
import { ShaderDrain } from './shaderDrain.ts';
import { fill, intersection } from './shapes.ts';

/** Small text grows on small screens to stay readable, up to the size that layouts leave room for. */
const SMALLEST_TEXT = { cssPx: 12, growsTo: 18 };
const LARGE_TEXT = 1.2;

type Image = Phaser.GameObjects.Image;

/** Turns a frame's marks into Phaser images, taken in order from one pool. */
export class ImagePaper implements Paper {
  private readonly pool: Image[] = [];
  private used = 0;
  private view: Rect = { x: 0, y: 0, w: 0, h: 0 };
  /** Canvas pixels to a unit of the view. */
  private density = 1;
  private smallestText = 0;
  private readonly glyphs: Glyphs;
  private readonly drainer: ShaderDrain;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly art: ArtManifest,
    private readonly library: Library,
    private readonly comfort: Readonly<Comfort>,
  ) {
    this.glyphs = new Glyphs(scene);
    this.drainer = new ShaderDrain(scene);
  }

  begin(view: Rect, density: number, cssScale: number): void {
    this.used = 0;
    this.drainer.stop();
    this.view = view;
    if (density !== this.density) this.glyphs.forget();
    this.density = density;
    this.smallestText = Math.min(SMALLEST_TEXT.growsTo, SMALLEST_TEXT.cssPx / cssScale);
  }

  end(): void {
    for (let index = this.used; this.pool[index]?.visible; index++) this.pool[index]?.setVisible(false);
  }

  stamp(stamp: Stamp, opacity: number): void {
    const { name, x, y, scale = 1 } = stamp;
    const size = this.art.frames[name] ?? this.art.layers[name];
    if (!size) throw new Error(`There is no drawing "${name}" in the baked art`);
    const bleed = stamp.abuts && this.isCanvas ? 1 / this.density : 0;
    const w = size.width * scale * (stamp.scaleX ?? 1) + bleed;
    const h = size.height * scale * (stamp.scaleY ?? 1) + bleed;
    const alpha = opacity * (stamp.alpha ?? 1);
    if (alpha <= 0 || !this.mayShow(stamp, Math.max(Math.abs(w), Math.abs(h)))) return;

    const frame = this.library.frame(name);
    if (!frame) return;
    const dye = stamp.flash && this.comfort.noFlashes ? { ...stamp, flash: 0 } : stamp;
    const image = this.take(frame, dye, 1 / (size.scale * this.density * Math.max(1, scale)));
    image
      .setPosition(x, y)
      .setScale(w / image.width, h / image.height)
      .setRotation(stamp.turn)
      .setAlpha(alpha);
    if (stamp.clip) this.crop(image, stamp.clip);
    if (stamp.multiplies) image.setBlendMode(Phaser.BlendModes.MULTIPLY);
  }

  write(text: string, at: Point, style: TextStyle, opacity: number): void {
    const { colour, align = 0, alpha = 1, scale = 1 } = style;
    const unit = scale / this.density;
    // On whole canvas pixels, a glyph is copied and not blurred.
    const snap = (value: number): number => (scale === 1 ? Math.round(value * this.density) / this.density : value);
    let x = at.x - this.measure(text, style) * scale * align;
    for (const character of text) {
      const { frame, origin, advance } = this.glyphOf(character, style);
      const image = this.take(frame, { tint: colour }, 1).setOrigin(0, 0).setRotation(0).setScale(unit);
      image.setPosition(snap(x) - origin.x * unit, snap(at.y) - origin.y * unit);
      image.setAlpha(alpha * opacity);
      x += advance * unit;
    }
  }

  measure(text: string, style: TextStyle): number {
    let width = 0;
    for (const character of text) width += this.glyphOf(character, style).advance;
    return width / this.density;
  }

  drain(share: number): void {
    if (this.isCanvas) {
      this.stamp(fill(inflate(this.view, 1), WHITE), share);
      this.pool[this.used - 1]?.setBlendMode(Phaser.BlendModes.SATURATION);
    } else this.drainer.start(this.pool.slice(0, this.used), share);
  }

  private glyphOf(character: string, { size, serif = false }: TextStyle) {
    const shown = Math.max(size, this.smallestText) * (this.comfort.largeText ? LARGE_TEXT : 1);
    return this.glyphs.get(character, Math.round(shown * this.density), serif);
  }

  /** Generous, since the origin may be anywhere in the drawing and it may be turned. */
  private mayShow({ x, y }: Point, reach: number): boolean {
    const { view } = this;
    return x + reach > view.x && x - reach < view.x + view.w && y + reach > view.y && y - reach < view.y + view.h;
  }

  private crop(image: Image, clip: Rect): void {
    const { x, y, scaleX, scaleY } = image;
    const part = intersection(clip, { x, y, w: image.displayWidth, h: image.displayHeight });
    image.setCrop((part.x - x) / scaleX, (part.y - y) / scaleY, part.w / scaleX, part.h / scaleY);
  }

  private take(frame: Phaser.Textures.Frame, dye: Dye, texelsPerPixel: number): Image {
    const image = this.pool[this.used] ?? this.scene.add.image(0, 0, '__DEFAULT');
    this.pool[this.used++] = image;
    image.isCropped = false;
    image.cameraFilter = this.drainer.skippedCameras;
    (this.isCanvas ? dyeByCopying : dyeWithShader)(image, frame, dye, texelsPerPixel);
    return image.setVisible(true).setBlendMode(Phaser.BlendModes.NORMAL);
  }

  private get isCanvas(): boolean {
    return this.scene.renderer.type === Phaser.CANVAS;
  }
}
