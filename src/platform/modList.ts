import { readLocal, writeLocal } from './storage/local.ts';

// This is all that the first download knows of mods, and the failure page uses it too.

/** The player's packs in their order. The packs themselves are in a database. */
export type ModList = { id: string; isOn: boolean }[];

const KEY = 'mods/list';

export function readModList(): ModList {
  const stored = readLocal(KEY);
  return Array.isArray(stored) ? stored.filter((each) => typeof each?.id === 'string') : [];
}

export function writeModList(list: ModList): boolean {
  return writeLocal(KEY, list);
}

export function areModsOff(): boolean {
  return new URLSearchParams(location.search).get('mods') === 'off';
}

/** Whether this visit has packs: the player's, or those that `lanternfall play` serves. */
export function wantsMods(): boolean {
  return !areModsOff() && (new URLSearchParams(location.search).has('packs') || readModList().some(({ isOn }) => isOn));
}

/** Loads the page afresh, with the packs that are switched on or for one visit with none. */
export function restartWith(mods: 'on' | 'off'): void {
  const url = new URL(location.href);
  if (mods === 'off') url.searchParams.set('mods', mods);
  else url.searchParams.delete('mods');
  // A pack's own scenario goes with it.
  if (mods === 'off') url.searchParams.delete('scenario');
  url.hash = '';
  location.replace(url);
}
