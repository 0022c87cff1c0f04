import { attempt } from '../attempt.ts';

const PREFIX = 'lanternfall/';

export const SETTINGS_KEY = 'settings';

/** Undefined if there is nothing, and the bare text if it is not JSON. */
export function readLocal(key: string): unknown {
  // Where storage is blocked, even naming `localStorage` throws.
  const text = attempt(() => localStorage.getItem(PREFIX + key), null);
  return text === null ? undefined : attempt((): unknown => JSON.parse(text), text);
}

/** Done before it returns, so it outlives a closing page. Returns whether there was room and leave to write. */
export function writeLocal(key: string, value: unknown): boolean {
  return attempt(() => {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  }, false);
}

/** Removes every key in a folder but those named. */
export function sweepLocal(folder: string, kept: readonly string[]): void {
  const start = `${PREFIX}${folder}/`;
  attempt(() => {
    const keys = Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '');
    for (const key of keys) {
      if (key.startsWith(start) && !kept.includes(key.slice(start.length))) localStorage.removeItem(key);
    }
  }, undefined);
}

/** Calls back when another tab writes the key. */
export function onLocalChange(key: string, callback: () => void): void {
  window.addEventListener('storage', (event) => {
    if (event.key === PREFIX + key) callback();
  });
}
