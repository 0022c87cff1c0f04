import { CARRIED, type Carried, queryOf } from './terms.ts';

const DISCARDS = 'discardsGuestRun';

/** Names the link that a guest's save belongs to. A line break keeps the other terms apart from any seed that can be typed. */
export function originOf(
  seed: string | null,
  night: number,
  route: readonly string[] = [],
  carried: Carried = {},
): string {
  const rest = route.join() + queryOf(carried);
  if (rest) return `${seed ?? ''}\n${night} ${rest}`;
  return night > 1 ? `${seed ?? ''}\n${night}` : (seed ?? '');
}

/** Puts the link of the run that is on in the address bar, so that a reload resumes it without asking. */
export function showLinkOf(origin: string): void {
  const [, seed = origin, night, rest = ''] = /^(.*)\n(\d+)(?: (\S+))?$/s.exec(origin) ?? [];
  const terms = new URLSearchParams(`route=${rest}`);
  const others = Object.fromEntries(['route', ...CARRIED].map((name) => [name, terms.get(name)]));
  const url = new URL(location.href);
  for (const [name, value] of Object.entries({ seed, night, ...others })) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  history.replaceState(null, '', url);
}

/** Loads the address again, with the player's leave to drop another link's unfinished run. */
export function reopenDiscarding(): void {
  history.replaceState(DISCARDS, '');
  location.reload();
}

/** Whether this page was loaded by `reopenDiscarding`. The leave is good for one load. */
export function takeLeaveToDiscard(): boolean {
  if (history.state !== DISCARDS) return false;
  history.replaceState(null, '');
  return true;
}
