const DISCARDS = 'discardsGuestRun';

/** Names the link that a guest's save belongs to. A line break keeps a Night and a route apart from any seed that can be typed. */
export function originOf(seed: string | null, night: number, route: readonly string[] = []): string {
  if (route.length > 0) return `${seed ?? ''}\n${night} ${route.join()}`;
  return night > 1 ? `${seed ?? ''}\n${night}` : (seed ?? '');
}

/** Puts the link of the run that is on in the address bar, so that a reload resumes it without asking. */
export function showLinkOf(origin: string): void {
  const [, seed = origin, night, route] = /^(.*)\n(\d+)(?: (\S+))?$/s.exec(origin) ?? [];
  const url = new URL(location.href);
  for (const [name, value] of Object.entries({ seed, night, route })) {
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
