import { type Entry, isDailyTry } from './entry.ts';

/** One date's tries, oldest first. The first is the day's result: later ones know the map. */
export interface Day {
  date: string;
  tries: [Entry, ...Entry[]];
}

/** In UTC, so that the whole world has one run. */
export function dateOf(now: Date): string {
  return now.toISOString().slice(0, 10);
}

/** The moment at which the next day's run takes this one's place. */
export function endOf(date: string): Date {
  const end = new Date(date);
  end.setUTCDate(end.getUTCDate() + 1);
  return end;
}

/** The days that the player has run, newest first, from entries that are newest first. */
export function daysOf(entries: readonly Entry[]): Day[] {
  const days = new Map<string, Day>();
  for (const entry of entries.filter(isDailyTry)) {
    const { daily: date } = entry;
    days.set(date, { date, tries: [entry, ...(days.get(date)?.tries ?? [])] });
  }
  return [...days.values()].sort((a, b) => b.date.localeCompare(a.date));
}
