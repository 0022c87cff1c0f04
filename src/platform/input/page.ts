/** Calls back whenever the tab or the window's focus is lost. */
export function onAttentionLost(callback: () => void): void {
  window.addEventListener('blur', callback);
  window.addEventListener('pagehide', callback);
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || document.visibilityState === 'hidden') callback();
  });
}

/** What `touch-action` cannot stop: Safari's pinch, the long-press menu, and dragging pictures. */
export function suppressGestures(): void {
  for (const gesture of ['gesturestart', 'contextmenu', 'dragstart']) {
    document.addEventListener(gesture, (event) => {
      if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
    });
  }
}

/** Returns a way to ask whether this is a touch device. One with a mouse as well becomes one at its first touch. */
export function watchForTouch(): () => boolean {
  let touch = matchMedia('(pointer: coarse)').matches;
  window.addEventListener(
    'pointerdown',
    ({ pointerType }) => {
      touch ||= pointerType === 'touch';
    },
    { capture: true },
  );
  return () => touch;
}
