import { dyedCopy } from './dyes.ts';
import type { Mark } from './marks.ts';

/** Draws the first `count` marks. */
export function drawOnCanvas(context: CanvasRenderingContext2D, marks: readonly Mark[], count: number): void {
  let blend: Mark['blend'] = 'source-over';
  for (let index = 0; index < count; index++) {
    const mark = marks[index] as Mark;
    const { image, x, y, w, h } = dyedCopy(mark);
    const [left, top] = [mark.left * w, mark.top * h];
    const [partW, partH] = [mark.right * w - left, mark.bottom * h - top];
    if (mark.blend !== blend) context.globalCompositeOperation = blend = mark.blend;
    context.globalAlpha = mark.alpha;
    context.setTransform(mark.acrossX / w, mark.acrossY / w, mark.downX / h, mark.downY / h, mark.x, mark.y);
    context.drawImage(image, x + left, y + top, partW, partH, left, top, partW, partH);
  }
}
