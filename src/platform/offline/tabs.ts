/** One lock for each copy of the game. Every busy tab has a share in it, which the browser frees if the tab dies. */
function lockName(): string {
  return `lanternfall/busy ${new URL('.', location.href).pathname}`;
}

/** Returns a switch that tells the other tabs whether this one is busy. */
export function createBusySign(): (busy: boolean) => void {
  let release: (() => void) | null = null;
  return (busy) => {
    if (busy === (release !== null)) return;
    release?.();
    release = null;
    if (!busy) return;
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    // Where storage is blocked, so are locks, and so is the worker that they would hold back.
    navigator.locks.request(lockName(), { mode: 'shared' }, () => released).catch(() => {});
  };
}

export async function isAnyTabBusy(): Promise<boolean> {
  const { held = [], pending = [] } = await navigator.locks.query();
  return [...held, ...pending].some(({ name }) => name === lockName());
}
