import { BLENDS, QUAD_WORDS, type QuadBuffer, WORD } from './quadBuffer.ts';

/** Each change of the context's state is a call into the browser, so it is made only when it must be. */
export function drawOnCanvas(context: CanvasRenderingContext2D, { floats, words, sources, count }: QuadBuffer): void {
  let [blend, alpha, isTransformed] = [0, -1, true];
  for (let index = 0; index < count; index++) {
    const at = index * QUAD_WORDS;
    const image = sources[index] as CanvasImageSource;
    const x = floats[at] as number;
    const y = floats[at + 1] as number;
    const acrossX = (floats[at + 2] as number) - x;
    const acrossY = (floats[at + 3] as number) - y;
    const downX = (floats[at + 4] as number) - x;
    const downY = (floats[at + 5] as number) - y;
    const left = floats[at + WORD.cut] as number;
    const top = floats[at + WORD.cut + 1] as number;
    const w = (floats[at + WORD.cut + 2] as number) - left;
    const h = (floats[at + WORD.cut + 3] as number) - top;
    if (words[at + WORD.blend] !== blend) {
      blend = words[at + WORD.blend] as number;
      context.globalCompositeOperation = BLENDS[blend] ?? 'source-over';
    }
    if ((words[at + WORD.colours] as number) >>> 24 !== alpha) {
      alpha = (words[at + WORD.colours] as number) >>> 24;
      context.globalAlpha = alpha / 0xff;
    }
    const isUpright = acrossY === 0 && downX === 0 && acrossX > 0 && downY > 0;
    if (isUpright) {
      if (isTransformed) context.setTransform(1, 0, 0, 1, 0, 0);
      context.drawImage(image, left, top, w, h, x, y, acrossX, downY);
    } else {
      context.setTransform(acrossX / w, acrossY / w, downX / h, downY / h, x, y);
      context.drawImage(image, left, top, w, h, 0, 0, w, h);
    }
    isTransformed = !isUpright;
  }
}
