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
      // A field needs its long-press menu, to copy and paste.
      if (!(event.target instanceof Element && event.target.matches('input, textarea'))) event.preventDefault();
    });
  }
}
