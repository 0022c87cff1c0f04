import type Phaser from 'phaser';
import type { Point } from '../../rules/geometry.ts';
import { blankCanvas } from './canvas.ts';
import { cssColour, INK, WHITE } from './colours.ts';

/** In shares of the font's size. */
const SHAPE = { edge: 0.09, tracking: 0.02, digitMiddle: 0.33, height: 1.5 };

/** Lengths are canvas pixels. */
interface Glyph {
  frame: Phaser.Textures.Frame;
  /** Where in the frame the pen stands: at the letter's left, level with the middle of a digit. */
  origin: Point;
  advance: number;
}

/** Each character is drawn once, white with an ink edge and at the size it is shown, so changing text costs nothing. */
export class Glyphs {
  private readonly drawn = new Map<string, Glyph>();

  constructor(private readonly scene: Phaser.Scene) {}

  get(character: string, sizePx: number, serif: boolean): Glyph {
    const font = `700 ${sizePx}px ${serif ? '"Source Serif 4", serif' : '"Source Sans 3", sans-serif'}`;
    const key = `${font} ${character}`;
    const glyph = this.drawn.get(key) ?? this.draw(character, font, sizePx);
    this.drawn.set(key, glyph);
    return glyph;
  }

  /** For when the canvas changes size, and with it every glyph. */
  forget(): void {
    for (const { frame } of this.drawn.values()) frame.texture.destroy();
    this.drawn.clear();
  }

  private draw(character: string, font: string, sizePx: number): Glyph {
    const context = blankCanvas();
    const { canvas } = context;
    context.font = font;
    const { width } = context.measureText(character);
    const edge = sizePx * SHAPE.edge;
    const origin = { x: Math.ceil(edge) + 2, y: Math.ceil((sizePx * SHAPE.height) / 2) };
    canvas.width = Math.ceil(width) + 2 * origin.x;
    canvas.height = 2 * origin.y;
    const [strokeStyle, fillStyle] = [INK, WHITE].map(cssColour);
    Object.assign(context, { font, strokeStyle, fillStyle, lineJoin: 'round', lineWidth: 2 * edge });
    const baseline = origin.y + Math.round(sizePx * SHAPE.digitMiddle);
    context.strokeText(character, origin.x, baseline);
    context.fillText(character, origin.x, baseline);
    const texture = this.scene.textures.addCanvas(`${this.scene.scene.key} ${font} ${character}`, canvas);
    if (!texture) throw new Error(`Could not make a texture for "${character}"`);
    return { frame: texture.get(), origin, advance: width + sizePx * SHAPE.tracking };
  }
}
