/** Set while the page is visible, and cleared as it hides. A page that hangs cannot clear it. */
import { readLocal, writeLocal } from '../../platform/storage/index.ts';

const KEY = 'mods/awake';

export function mayHaveHung(): boolean {
  return readLocal(KEY) === true;
}

export function forgetHang(): void {
  writeLocal(KEY, false);
}

export function watchForHang(): void {
  const mark = (): void => void writeLocal(KEY, !document.hidden);
  mark();
  document.addEventListener('visibilitychange', mark);
  // A closing page is told that it is hidden either before this or after it, and is hidden then.
  window.addEventListener('pagehide', forgetHang);
}
