import './stalls.css';
import type { Services } from '../context.ts';

/** What the worker is told. Each `watch` says that the page is still going, and that it will soon say so again. */
export type StallNews = { canvas: OffscreenCanvas; colour: string } | 'watch' | 'watchCalmly' | 'rest';

const PRESSES = ['keydown', 'pointerdown', 'pointerup', 'click', 'input', 'change'];
/** A press may set off loading, so it is followed for a while, unless the hero is in the player's hands again. */
const FOLLOWED_FRAMES = 90;
const LINE = { width: 256, height: 1 };

/**
 * Whenever the picture stands still after a press, a line along the top shows that the game is working. Nothing is put
 * off for it, and no menu needs code for it.
 */
export function watchForStalls({ game, controls, comfort }: Pick<Services, 'game' | 'controls' | 'comfort'>): void {
  const line = Object.assign(document.createElement('canvas'), LINE, { id: 'stall-sign', ariaHidden: 'true' });
  const colour = getComputedStyle(document.documentElement).getPropertyValue('--gold');
  const canvas = document.body.appendChild(line).transferControlToOffscreen();
  const worker = new Worker(new URL('./sign.ts', import.meta.url), { type: 'module' });
  worker.postMessage({ canvas, colour } satisfies StallNews, [canvas]);
  let framesLeft = 0;

  function tell(): void {
    const news: StallNews = framesLeft === 0 ? 'rest' : comfort.reducedMotion ? 'watchCalmly' : 'watch';
    worker.postMessage(news);
  }
  function pressed(): void {
    // While a press is followed, the wait counts from the last picture.
    const isFollowing = framesLeft > 0;
    framesLeft = FOLLOWED_FRAMES;
    if (!isFollowing) tell();
  }

  // A frame's menus are rendered and laid out after its script, and a message comes only once all that is done.
  const painted = new MessageChannel();
  painted.port1.onmessage = tell;

  for (const type of PRESSES) window.addEventListener(type, pressed, { capture: true });
  controls.padPresses.listen(pressed);
  game.frames.listen(() => {
    if (framesLeft === 0) return;
    framesLeft = game.isAfoot && !game.clock.isHeld ? 0 : framesLeft - 1;
    painted.port2.postMessage(null);
  });
}
