import { z } from 'zod';
import { GENDERS } from '../../content/index.ts';
import { currentHero, NO_ASSISTS, type World } from '../../entities/index.ts';
import { hashWorld } from '../../systems/index.ts';
import { outcomeOf } from '../replays/verify.ts';
import { ASSISTS } from '../settings/assists.ts';

const count = z.int().min(0);

/** Loose, so that pinning what a newer build wrote keeps its other fields. */
export const entrySchema = z.looseObject({
  /** The hash of the world as the run ended, so a run that is filed twice is listed once. */
  id: z.string(),
  filedAt: z.iso.datetime(),
  /** Opened from a file, and so not the player's own. */
  isImported: z.boolean(),
  isPinned: z.boolean(),
  /** A daily run's line outlasts its replay. */
  hasReplay: z.boolean(),
  hero: z.object({ name: z.string(), class: z.string(), race: z.string(), gender: z.enum(GENDERS), level: count }),
  kind: z.enum(['descent', 'wilds']),
  seed: z.string(),
  night: count,
  daily: z.iso.date().nullable(),
  outcome: z.enum(['cleared', 'extracted', 'died', 'unfinished']),
  act: count,
  bossesBeaten: count,
  metres: count,
  ticks: count,
  kills: count,
  banked: count,
  isAssisted: z.boolean(),
});

/** A run's line in the journal. The whole summary is in its replay's last snapshot. */
export type Entry = z.infer<typeof entrySchema>;

export function entryOf(world: World, filedAt: Date, isImported: boolean): Entry {
  const { run } = world;
  const hero = currentHero(world);
  if (!run || !hero) throw new Error('There is no run to file');
  const { kind, seed, night, act, bossesBeaten, ticks, kills } = run;
  return {
    id: hashWorld(world),
    filedAt: filedAt.toISOString(),
    isImported,
    isPinned: false,
    hasReplay: true,
    hero: { name: hero.name, class: hero.class, race: hero.race, gender: hero.gender, level: hero.level },
    kind,
    seed,
    night,
    daily: run.daily?.date ?? null,
    outcome: outcomeOf(world),
    act,
    bossesBeaten,
    metres: Math.max(0, Math.floor(run.farthestMetres)),
    ticks,
    kills,
    banked: run.ending?.banked ?? 0,
    isAssisted: ASSISTS.some((assist) => run.assists[assist] !== NO_ASSISTS[assist]),
  };
}

/** Newest first. What cannot be read is passed over, and left as it is. */
export function readEntries(stored: readonly unknown[]): Entry[] {
  const entries = stored.flatMap((each) => entrySchema.safeParse(each).data ?? []);
  return entries.sort((a, b) => Date.parse(b.filedAt) - Date.parse(a.filedAt));
}
