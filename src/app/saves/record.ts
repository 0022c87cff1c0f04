import { z } from 'zod';
import type { Content } from '../../content/index.ts';
import type { World } from '../../entities/index.ts';
import type { Damaged } from '../../platform/storage/index.ts';
import { parseJson } from '../files/json.ts';
import { parseOrRefuse } from '../files/refusal.ts';
import { freshSeed } from '../seeds.ts';
import { FORMAT_VERSION } from './migrations.ts';
import { type Opening, openWorld } from './openWorld.ts';
import { summaryOf } from './setAside.ts';

const versioned = z.object({ version: z.int().min(1) });
const recordSchema = versioned.extend({
  /** Ties a command log to this record and no other. */
  id: z.string(),
  /** The seed in a guest's address. */
  origin: z.string(),
  /** As JSON, which is much quicker to store than the objects. Where `run` is apart, this has only a summary of it. */
  world: z.string(),
  /** The JSON of `{ run, place }`. */
  run: z.unknown().optional(),
});

export type SaveRecord = z.infer<typeof recordSchema>;

interface Sound extends Opening {
  record: SaveRecord;
}

/** The profile and the run are stored apart, so that no damage to the run can cost the profile, or the run's credits. */
export function recordOf({ run, place, ...profile }: World, origin: string): SaveRecord {
  return {
    version: FORMAT_VERSION,
    id: `${freshSeed()}-${freshSeed()}`,
    origin,
    world: JSON.stringify({ ...profile, run: run && summaryOf(run), place: null }),
    run: JSON.stringify({ run, place }),
  };
}

/** Nothing else is assumed of a newer build's record. */
export function isFromNewerBuild(stored: unknown): boolean {
  return (versioned.safeParse(stored).data?.version ?? 0) > FORMAT_VERSION;
}

const runPartSchema = z.object({ run: z.unknown(), place: z.unknown() });

/** The world that a record holds, unchecked. Throws only a `FileRefusal`. */
export function storedWorldOf({ world, run }: SaveRecord): unknown {
  const profile = parseOrRefuse(z.looseObject({}), parseJson(world));
  if (run === undefined) return profile;
  try {
    return { ...profile, ...runPartSchema.parse(parseJson(String(run))) };
  } catch {
    // The summary is no run that can go on, so this is set aside with it.
    return { ...profile, unreadable: String(run) };
  }
}

/** Throws only a `FileRefusal`. */
export function readRecord(content: Content, stored: unknown): Sound {
  const record = parseOrRefuse(recordSchema, stored);
  return { record, ...openWorld(content, storedWorldOf(record), record.version) };
}

/**
 * The first of a slot's records that opens, and those that came before it. If its run cannot go on but the next
 * record's copy of that run can, the next is the better: it is seconds older, and its command log makes those up.
 */
export function newestSound(
  content: Content,
  records: readonly unknown[],
): { sound: Sound | null; damaged: Damaged[] } {
  const [record, ...older] = records;
  if (records.length === 0) return { sound: null, damaged: [] };
  let sound: Sound;
  try {
    sound = readRecord(content, record);
  } catch (cause) {
    const next = newestSound(content, older);
    return { ...next, damaged: [{ record, cause: String(cause) }, ...next.damaged] };
  }
  const aside = sound.isSetAside ? sound.world.home.setAside?.at(-1) : undefined;
  const next = aside && newestSound(content, older).sound;
  const { seed } = summaryOf(aside && JSON.parse(aside.world).run);
  if (aside && next?.world.run?.seed === seed) return { sound: next, damaged: [{ record, cause: aside.cause }] };
  return { sound, damaged: [] };
}
