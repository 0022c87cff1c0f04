import type { Rect } from '../../rules/geometry.ts';
import { blankCanvas } from './canvas.ts';
import { grey, multiplyColours, WHITE } from './colours.ts';
import type { Frame, Quad } from './quad.ts';

/** Brightness is rounded to this many steps, which bounds the number of copies. */
const STEPS = 12;
/** Past this, all copies are dropped, and those still in use are made again. */
const MOST_TEXELS = 12_000_000;

/** A part of an image. */
interface Copy extends Rect {
  image: CanvasImageSource;
}

let copies = new WeakMap<Frame, Map<number, Copy>>();
let texels = 0;

export function forgetDyes(): void {
  copies = new WeakMap();
  texels = 0;
}

function steppedGrey(brightness: number): number {
  return grey(Math.round(brightness * STEPS) / STEPS);
}

/** By the pixel, since a blend mode would put a pale fringe round half-clear edges. */
function recolour(context: CanvasRenderingContext2D, colour: number, flashes: boolean): void {
  const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const { data } = pixels;
  for (const [channel, shift] of [16, 8, 0].entries()) {
    const dye = (colour >> shift) & 0xff;
    const [gain, lift] = flashes ? [1 - dye / 0xff, dye] : [dye / 0xff, 0];
    for (let index = channel; index < data.length; index += 4) data[index] = (data[index] ?? 0) * gain + lift;
  }
  context.putImageData(pixels, 0, 0);
}

function copyOf(frame: Frame, colour: number, flashes: boolean, shrink: number): Copy {
  const { cutX: x, cutY: y, cutWidth, cutHeight } = frame;
  const image = frame.source.image as CanvasImageSource;
  const isDyed = colour !== WHITE || flashes;
  if (!isDyed && shrink === 1) return { image, x, y, w: cutWidth, h: cutHeight };
  const [w, h] = [Math.ceil(cutWidth / shrink), Math.ceil(cutHeight / shrink)];
  const context = blankCanvas(w, h);
  context.imageSmoothingQuality = shrink > 2 ? 'high' : 'low';
  context.drawImage(image, x, y, cutWidth, cutHeight, 0, 0, w, h);
  if (isDyed) recolour(context, colour, flashes);
  texels += w * h;
  return { image: context.canvas, x: 0, y: 0, w, h };
}

/** A plain canvas has neither tints nor mipmaps, so it is given a coloured copy of about the right size. */
export function dyedCopy({ frame, tint, flash, shades, texelsPerPixel }: Quad): Copy {
  const shaded = shades
    ? multiplyColours(tint, steppedGrey((shades[0] + shades[1] + shades[2] + shades[3]) / 4))
    : tint;
  const colour = flash > 0 ? steppedGrey(flash) : shaded;
  const halvings = Math.max(0, Math.floor(Math.log2(texelsPerPixel)));
  const key = (2 * halvings + Number(flash > 0)) * (WHITE + 1) + colour;
  const known = copies.get(frame)?.get(key);
  if (known) return known;
  if (texels > MOST_TEXELS) forgetDyes();
  const copy = copyOf(frame, colour, flash > 0, 2 ** halvings);
  copies.set(frame, (copies.get(frame) ?? new Map()).set(key, copy));
  return copy;
}
