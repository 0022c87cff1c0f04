import { blankCanvas } from './canvas.ts';
import { cssColour, grey, multiplyColours, WHITE } from './colours.ts';
import type { Frame, Quad } from './quad.ts';
import type { Cut } from './quadBuffer.ts';

/** Brightness is rounded to this many steps, which bounds the number of copies. */
const STEPS = 12;
/** Past this, all copies are dropped, and those still in use are made again. */
const MOST_TEXELS = 12_000_000;

/** Each draws a copy over itself. After these, what is left of a fringe is under 2 parts in 255. */
const SOLID_PASSES = 6;

/** A part of an image, in its pixels. */
interface Copy extends Cut {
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

/** Lays a colour over what is drawn, and leaves its outline as it is. */
function wash(context: CanvasRenderingContext2D, colour: number, share: number): void {
  Object.assign(context, { globalCompositeOperation: 'source-atop', globalAlpha: share, fillStyle: cssColour(colour) });
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}

/** Multiplying would put a pale fringe round half-clear edges, so they are made solid first and cut out again after. */
function multiply(context: CanvasRenderingContext2D, colour: number, draw: () => void): void {
  for (let pass = 0; pass < SOLID_PASSES; pass++) context.drawImage(context.canvas, 0, 0);
  Object.assign(context, { globalCompositeOperation: 'multiply', fillStyle: cssColour(colour) });
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.globalCompositeOperation = 'destination-in';
  draw();
}

/** It reads no pixels: a browser that resists fingerprinting would answer with noise. A flash's colour is a grey. */
function recolour(context: CanvasRenderingContext2D, colour: number, flashes: boolean, draw: () => void): void {
  const brightness = (colour & 0xff) / 0xff;
  if (flashes) wash(context, WHITE, brightness);
  else if (colour === grey(brightness)) wash(context, grey(0), 1 - brightness);
  else multiply(context, colour, draw);
}

function copyOf(frame: Frame, colour: number, flashes: boolean, shrink: number): Copy {
  const { cutX: x, cutY: y, cutWidth, cutHeight } = frame;
  const image = frame.source.image as CanvasImageSource;
  const isDyed = colour !== WHITE || flashes;
  if (!isDyed && shrink === 1) return { image, u0: x, v0: y, u1: x + cutWidth, v1: y + cutHeight };
  const [w, h] = [Math.ceil(cutWidth / shrink), Math.ceil(cutHeight / shrink)];
  const context = blankCanvas(w, h);
  context.imageSmoothingQuality = shrink > 2 ? 'high' : 'low';
  const draw = (): void => context.drawImage(image, x, y, cutWidth, cutHeight, 0, 0, w, h);
  draw();
  if (isDyed) recolour(context, colour, flashes, draw);
  texels += w * h;
  return { image: context.canvas, u0: 0, v0: 0, u1: w, v1: h };
}

/** A plain canvas has neither tints nor mipmaps, so it is given a coloured copy of about the right size. */
export function dyedCopy({ frame, tint, flash, shades, texelsPerPixel }: Quad): Copy {
  const shaded = shades
    ? multiplyColours(tint, steppedGrey((shades[0] + shades[1] + shades[2] + shades[3]) / 4))
    : tint;
  const colour = flash > 0 ? steppedGrey(flash) : shaded;
  const halvings = texelsPerPixel < 2 ? 0 : Math.floor(Math.log2(texelsPerPixel));
  const key = (2 * halvings + Number(flash > 0)) * (WHITE + 1) + colour;
  const known = copies.get(frame)?.get(key);
  if (known) return known;
  if (texels > MOST_TEXELS) forgetDyes();
  const copy = copyOf(frame, colour, flash > 0, 2 ** halvings);
  copies.set(frame, (copies.get(frame) ?? new Map()).set(key, copy));
  return copy;
}
