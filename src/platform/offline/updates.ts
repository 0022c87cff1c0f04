import { savesData } from '../saveData.ts';
import { createBusySign, isAnyTabBusy } from './tabs.ts';
import { canWorkOffline } from './version.ts';

const ASK_SERVER_MS = 15 * 60_000;
const ASK_TABS_MS = 1000;

let registration: ServiceWorkerRegistration | undefined;
/** The game is not being stored, because data is to be saved. */
let isHeldBack = false;
let isAskedFor = false;

export function offlineState(): 'unavailable' | 'heldBack' | 'fetching' | 'ready' | 'waiting' {
  if (isHeldBack) return 'heldBack';
  if (!registration?.active) return registration?.installing || registration?.waiting ? 'fetching' : 'unavailable';
  return registration.waiting ? 'waiting' : 'ready';
}

/** It fails when there is no network, and the next time will do. Registering again also mends a first try that failed. */
async function askServer(): Promise<void> {
  try {
    // A game that is already stored is still kept up to date, which fetches only what changed.
    const isUnwanted = savesData() && !(await navigator.serviceWorker.getRegistration())?.active;
    isHeldBack = isUnwanted && !isAskedFor;
    if (isHeldBack) return;
    if (registration?.active) await registration.update();
    else registration = await navigator.serviceWorker.register('sw.js');
  } catch {}
}

/** Stores the game although data is to be saved. */
export function storeAnyway(): Promise<void> {
  isAskedFor = true;
  return askServer();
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
