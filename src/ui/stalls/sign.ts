// Draws the sign of work. It has a thread and a canvas of its own, so it is seen while the page can paint nothing.
import type { StallNews } from './watchForStalls.ts';

/** It begins well before 100 ms, since it too must reach the screen. It ends for a page that has been hidden. */
const SIGN_MS = { after: 50, step: 30, sweep: 900, atMost: 10_000 };
/** In shares of the line's length. */
const GLINT = 0.3;

let context: OffscreenCanvasRenderingContext2D | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;
let isDrawn = false;

function rubOut(): void {
  if (isDrawn) context?.clearRect(0, 0, context.canvas.width, context.canvas.height);
  isDrawn = false;
}

function drawSign(shownMs: number, glints: boolean): void {
  rubOut();
  if (!context || shownMs > SIGN_MS.atMost) return;
  const { width, height } = context.canvas;
  context.globalAlpha = 0.5;
  context.fillRect(0, 0, width, height);
  context.globalAlpha = 1;
  const swept = (shownMs / SIGN_MS.sweep + 0.5) % 1;
  if (glints) context.fillRect((swept * (1 + GLINT) - GLINT) * width, 0, GLINT * width, height);
  isDrawn = true;
  timer = setTimeout(drawSign, SIGN_MS.step, shownMs + SIGN_MS.step, glints);
}

function takeCanvas(canvas: OffscreenCanvas, colour: string): void {
  context = canvas.getContext('2d');
  if (context) context.fillStyle = colour;
  // A canvas's first picture reaches the screen only through the page's thread, so a clear one is sent while that is free.
  context?.fillRect(0, 0, 1, 1);
  isDrawn = true;
  rubOut();
}

self.onmessage = ({ data }: MessageEvent<StallNews>) => {
  clearTimeout(timer);
  rubOut();
  if (typeof data === 'object') takeCanvas(data.canvas, data.colour);
  else if (data !== 'rest') timer = setTimeout(drawSign, SIGN_MS.after, 0, data === 'watch');
};
