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
  const painted = new MessageChannel();
  let framesLeft = 0;
  let isPressUnpainted = false;

  function tell(): void {
    const news: StallNews = framesLeft === 0 ? 'rest' : comfort.reducedMotion ? 'watchCalmly' : 'watch';
    worker.postMessage(news);
    if (framesLeft > 0) requestAnimationFrame(framed);
  }
  // A frame's menus are rendered and laid out after its script, and a message comes only once all that is done.
  function framed(): void {
    isPressUnpainted = false;
    painted.port2.postMessage(null);
  }
  painted.port1.onmessage = () => {
    // A browser lets a press go first, and this picture is then from before it.
    if (isPressUnpainted) requestAnimationFrame(framed);
    else {
      framesLeft = game.isAfoot && !game.clock.isHeld ? 0 : framesLeft - 1;
      tell();
    }
  };
  function pressed(): void {
    // While a press is followed, the wait counts from the last picture.
    const isFollowing = framesLeft > 0;
    framesLeft = FOLLOWED_FRAMES;
    isPressUnpainted = true;
    if (!isFollowing) tell();
  }

  for (const type of PRESSES) window.addEventListener(type, pressed, { capture: true });
  controls.padPresses.listen(pressed);
}
