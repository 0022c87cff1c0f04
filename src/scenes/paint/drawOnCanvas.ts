import { dyedCopy } from './dyes.ts';
import type { Quad } from './quad.ts';

/** Draws the first `count` quads. */
export function drawOnCanvas(context: CanvasRenderingContext2D, quads: readonly Quad[], count: number): void {
  let blend: Quad['blend'] = 'source-over';
  for (let index = 0; index < count; index++) {
    const quad = quads[index] as Quad;
    const { image, x, y, w, h } = dyedCopy(quad);
    const [left, top] = [quad.left * w, quad.top * h];
    const [partW, partH] = [quad.right * w - left, quad.bottom * h - top];
    if (quad.blend !== blend) context.globalCompositeOperation = blend = quad.blend;
    context.globalAlpha = quad.alpha;
    context.setTransform(quad.acrossX / w, quad.acrossY / w, quad.downX / h, quad.downY / h, quad.x, quad.y);
    context.drawImage(image, x + left, y + top, partW, partH, left, top, partW, partH);
  }
}
