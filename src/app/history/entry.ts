import { z } from 'zod';
import { resultSchema } from '../replays/result.ts';

/** Loose, so that pinning what a newer build wrote keeps its other fields. */
export const entrySchema = z.looseObject({
  ...resultSchema.shape,
  /** The last hash of its replay, so a run that is filed twice is listed once. */
  id: z.string(),
  /** One more than any before it. The clock can be set back, so it decides nothing. Format 1 had no order. */
  order: z.int().min(0).optional(),
  filedAt: z.iso.datetime(),
  /** Opened from a file, and so not the player's own. */
  isImported: z.boolean(),
  isPinned: z.boolean(),
  /** A daily run's line outlasts its replay. */
  hasReplay: z.boolean(),
  /** The fingerprint of the rules that the whole run was played by; null if that is not one that is known. */
  rules: z.string().nullable().default(null),
});

/** A run's line in the journal. The whole summary is in its replay's last snapshot. */
export type Entry = z.infer<typeof entrySchema>;

export type Source = 'own' | 'guest' | 'file';

export function sourceOf({ isImported, isGuest }: Entry): Source {
  if (isImported) return 'file';
  return isGuest ? 'guest' : 'own';
}

/** Only the player's own tries count for a day. */
export function isDailyTry(entry: Entry): entry is Entry & { daily: string } {
  return entry.daily !== null && sourceOf(entry) === 'own';
}

/** Newest first. What cannot be read is passed over, and left as it is. */
export function readEntries(stored: readonly unknown[]): Entry[] {
  const entries = stored.flatMap((each) => entrySchema.safeParse(each).data ?? []);
  return entries.sort((a, b) => (b.order ?? 0) - (a.order ?? 0) || Date.parse(b.filedAt) - Date.parse(a.filedAt));
}
