import Phaser from 'phaser';
import { blankCanvas } from './canvas.ts';
import { grey, multiplyColours, WHITE } from './colours.ts';
import type { Stamp } from './pen.ts';

type Frame = Phaser.Textures.Frame;
export type Dye = Pick<Stamp, 'tint' | 'flash' | 'shades'>;

/** Shows a frame in an image, coloured. `texelsPerPixel` is how much finer the frame is than the canvas. */
export type Dyer = (image: Phaser.GameObjects.Image, frame: Frame, dye: Dye, texelsPerPixel: number) => void;

/** Brightness is rounded to this many steps, which bounds the number of copies. */
const STEPS = 12;

export const dyeWithShader: Dyer = (image, frame, { tint = WHITE, flash = 0, shades }) => {
  if (image.frame !== frame) image.setFrame(frame);
  image.setTintMode(flash > 0 ? Phaser.TintModes.SCREEN : Phaser.TintModes.MULTIPLY);
  if (shades) image.setTint(...shades.map((shade) => multiplyColours(tint, grey(shade))));
  else image.setTint(flash > 0 ? grey(flash) : tint);
};

function steppedGrey(brightness: number): number {
  return grey(Math.round(brightness * STEPS) / STEPS);
}

/** By the pixel, since a blend mode would put a pale fringe round half-clear edges. */
function recolour(context: CanvasRenderingContext2D, colour: number, flashes: boolean): void {
  const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const { data } = pixels;
  for (const [channel, shift] of [16, 8, 0].entries()) {
    const dye = (colour >> shift) & 0xff;
    for (let index = channel; index < data.length; index += 4) {
      const own = data[index] ?? 0;
      const product = (own * dye) / 0xff;
      data[index] = flashes ? own + dye - product : product;
    }
  }
  context.putImageData(pixels, 0, 0);
}

function copyOf(frame: Frame, colour: number, flashes: boolean, shrink: number): Frame {
  const { realWidth, realHeight, cutX, cutY, cutWidth, cutHeight, customPivot, pivotX, pivotY } = frame;
  const context = blankCanvas(Math.ceil(realWidth / shrink), Math.ceil(realHeight / shrink));
  const { canvas } = context;
  const source = frame.source.image as CanvasImageSource;
  context.scale(canvas.width / realWidth, canvas.height / realHeight);
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, cutX, cutY, cutWidth, cutHeight, frame.x, frame.y, cutWidth, cutHeight);
  recolour(context, colour, flashes);
  const texture = new Phaser.Textures.Texture(frame.texture.manager, 'dyed', canvas);
  const copy = new Phaser.Textures.Frame(texture, frame.name, 0, 0, 0, canvas.width, canvas.height);
  return Object.assign(copy, { customPivot, pivotX, pivotY });
}

const copies = new WeakMap<Frame, Map<number, Frame>>();

/** The canvas renderer has neither tints nor mipmaps, so it is given a coloured copy of about the right size. */
export const dyeByCopying: Dyer = (image, frame, { tint = WHITE, flash = 0, shades }, texelsPerPixel) => {
  const shaded = shades ? multiplyColours(tint, steppedGrey(shades.reduce((a, b) => a + b) / shades.length)) : tint;
  const colour = flash > 0 ? steppedGrey(flash) : shaded;
  const halvings = Math.max(0, Math.floor(Math.log2(texelsPerPixel)));
  let shown = frame;
  if (colour !== WHITE || flash > 0 || halvings > 0) {
    const known = copies.get(frame) ?? new Map<number, Frame>();
    const key = (2 * halvings + Number(flash > 0)) * (WHITE + 1) + colour;
    shown = known.get(key) ?? copyOf(frame, colour, flash > 0, 2 ** halvings);
    copies.set(frame, known.set(key, shown));
  }
  if (image.frame !== shown) image.setFrame(shown);
};
