import { createBusySign, isAnyTabBusy } from './tabs.ts';
import { canWorkOffline } from './version.ts';

const ASK_SERVER_MS = 15 * 60_000;
const ASK_TABS_MS = 1000;

let registration: ServiceWorkerRegistration | undefined;

export function offlineState(): 'unavailable' | 'fetching' | 'ready' | 'waiting' {
  if (!registration?.active) return registration?.installing || registration?.waiting ? 'fetching' : 'unavailable';
  return registration.waiting ? 'waiting' : 'ready';
}

/** It fails when there is no network, and the next time will do. Registering again also mends a first try that failed. */
async function askServer(): Promise<void> {
  try {
    if (registration?.active) await registration.update();
    else registration = await navigator.serviceWorker.register('sw.js');
  } catch {}
}

/**
 * Stores the game for offline play, and lets a newer build take over once no tab is busy.
 * Returns a function to call when this tab may have become busy or free.
 */
export function keepUpToDate(isBusy: () => boolean): () => void {
  if (!canWorkOffline()) return () => {};
  const showBusy = createBusySign();
  let wasBusy = isBusy();
  showBusy(wasBusy);

  function look(): void {
    // A page that bypassed the worker, as after a hard refresh, cannot make a new one wait.
    const wouldBeTakenOver = registration?.active && !navigator.serviceWorker.controller;
    if (navigator.onLine && !document.hidden && !(wasBusy && wouldBeTakenOver)) void askServer();
  }

  function refresh(): void {
    if (isBusy() === wasBusy) return;
    wasBusy = !wasBusy;
    showBusy(wasBusy);
    if (!wasBusy) look();
  }

  async function takeOverIfFree(): Promise<void> {
    refresh();
    const waiting = registration?.waiting;
    if (waiting && !(await isAnyTabBusy()) && !isBusy()) waiting.postMessage({ type: 'SKIP_WAITING' });
  }

  void askServer();
  setInterval(look, ASK_SERVER_MS);
  setInterval(takeOverIfFree, ASK_TABS_MS);
  window.addEventListener('online', look);
  document.addEventListener('visibilitychange', look);
  return refresh;
}
