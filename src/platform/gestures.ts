const PAD_PRESS = 'padpress';
/** A touch counts as a gesture only when it ends, a mouse button when it goes down. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'keydown', PAD_PRESS];

/** Calls back at each press that a browser may take as leave for what it otherwise refuses, such as sound. */
export function onGesture(callback: () => void): void {
  for (const gesture of GESTURES) window.addEventListener(gesture, callback, { capture: true, passive: true });
}

/** Some browsers count a pad's press as a gesture, though they send no event for it. */
export function tellPadPress(): void {
  window.dispatchEvent(new Event(PAD_PRESS));
}
