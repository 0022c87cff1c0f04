import { pointOf } from '../../platform/screen.ts';
import { distance, type Point } from '../../rules/geometry.ts';
import { hasKeyFocus } from '../focus/move.ts';

const HOVER_MS = 350;
const LONG_PRESS_MS = 450;
/** In CSS pixels: a press that moves farther than this is a drag. */
export const DRAG_PX = 12;

/** Tells when the player asks what an element is: by hovering, by a long press, or by tabbing to it. */
export function watchCuriosity(element: HTMLElement, setCurious: (curious: boolean) => void): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let timer: number | undefined;
  let pressedAt: Point | null = null;
  let wasLongPress = false;

  function stop(): void {
    clearTimeout(timer);
    pressedAt = null;
    setCurious(false);
  }

  function onEnter({ pointerType, buttons }: PointerEvent): void {
    if (pointerType !== 'touch' && buttons === 0) timer = window.setTimeout(() => setCurious(true), HOVER_MS);
  }

  function onDown(event: PointerEvent): void {
    stop();
    wasLongPress = false;
    if (event.pointerType !== 'touch') return;
    pressedAt = pointOf(event);
    timer = window.setTimeout(() => {
      wasLongPress = true;
      setCurious(true);
    }, LONG_PRESS_MS);
  }

  function onMove(event: PointerEvent): void {
    if (pressedAt && distance(pressedAt, pointOf(event)) > DRAG_PX) stop();
  }

  function onClick(event: MouseEvent): void {
    if (wasLongPress && event.detail > 0) event.stopPropagation();
  }

  element.addEventListener('pointerenter', onEnter, { signal: listening.signal });
  element.addEventListener('pointerleave', stop, { signal: listening.signal });
  element.addEventListener('pointerdown', onDown, options);
  element.addEventListener('pointermove', onMove, options);
  element.addEventListener('click', onClick, options);
  element.addEventListener('focusin', ({ target }) => setCurious(hasKeyFocus(target)), options);
  element.addEventListener('focusout', () => setCurious(false), options);
  return () => {
    clearTimeout(timer);
    listening.abort();
  };
}
