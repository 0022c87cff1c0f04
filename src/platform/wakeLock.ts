import { onGesture } from './gestures.ts';

export function canKeepAwake(): boolean {
  return 'wakeLock' in navigator;
}

/** Returns a switch, cheap enough to set on every frame. */
export function createWakeLock(): (wanted: boolean) => void {
  let isWanted = false;
  /** It resolves to null if it is refused. */
  let request: Promise<WakeLockSentinel | null> | null = null;

  function ask(): void {
    const asked = navigator.wakeLock.request('screen').catch(() => null);
    request = asked;
    const forget = (): void => {
      if (request === asked) request = null;
    };
    void asked.then((lock) => (lock ? lock.addEventListener('release', forget) : forget()));
  }

  function set(wanted: boolean): void {
    if (wanted === isWanted || !canKeepAwake()) return;
    isWanted = wanted;
    void request?.then((lock) => lock?.release());
    request = null;
    if (wanted) ask();
  }

  // Safari refuses until it is asked from inside a gesture, and any browser may take the lock back on a low battery.
  onGesture(() => {
    if (isWanted && !request) ask();
  });
  // A browser takes the lock back from a hidden page, so the next frame must ask anew.
  document.addEventListener('visibilitychange', () => set(false));
  return set;
}
