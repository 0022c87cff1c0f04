export function canKeepAwake(): boolean {
  return 'wakeLock' in navigator;
}

/** Returns a switch, cheap enough to set on every frame. A refusal, as on a low battery, is not asked about again. */
export function createWakeLock(): (wanted: boolean) => void {
  let held: Promise<WakeLockSentinel | null> | null = null;

  function set(wanted: boolean): void {
    if (wanted === (held !== null) || !canKeepAwake()) return;
    void held?.then((lock) => lock?.release());
    held = wanted ? navigator.wakeLock.request('screen').catch(() => null) : null;
  }

  // A browser takes the lock back from a hidden page, so the next frame must ask anew.
  document.addEventListener('visibilitychange', () => set(false));
  return set;
}
