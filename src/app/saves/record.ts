import { z } from 'zod';
import type { Content } from '../../content/index.ts';
import type { World } from '../../entities/index.ts';
import type { Damaged } from '../../platform/storage/index.ts';
import { parseJson } from '../files/json.ts';
import { parseOrRefuse, wrongShape } from '../files/refusal.ts';
import { freshSeed } from '../seeds.ts';
import { checkWorld } from './checkWorld.ts';
import { FORMAT_VERSION, migrate } from './migrations.ts';

const versioned = z.object({ version: z.int().min(1) });
const recordSchema = versioned.extend({
  /** Ties a journal to this record and no other. */
  id: z.string(),
  /** The seed in a guest's address. */
  origin: z.string(),
  /** As JSON, which is much quicker to store than the objects. */
  world: z.string(),
});

export type SaveRecord = z.infer<typeof recordSchema>;

interface Sound {
  record: SaveRecord;
  world: World;
}

export function recordOf(world: World, origin: string): SaveRecord {
  return { version: FORMAT_VERSION, id: `${freshSeed()}-${freshSeed()}`, origin, world: JSON.stringify(world) };
}

/** Nothing else is assumed of a newer build's record. */
export function isFromNewerBuild(stored: unknown): boolean {
  return (versioned.safeParse(stored).data?.version ?? 0) > FORMAT_VERSION;
}

/** A world of any version up to this one, from storage or a file. Throws only a `FileRefusal`. */
export function readWorld(content: Content, stored: unknown, version: number, at: readonly PropertyKey[] = []): World {
  let migrated: unknown;
  try {
    migrated = migrate(stored, version);
  } catch (cause) {
    throw wrongShape(at, `it is not a world of version ${version} (${cause})`);
  }
  return checkWorld(content, migrated, at);
}

/** Throws only a `FileRefusal`. */
export function readRecord(content: Content, stored: unknown): Sound {
  const record = parseOrRefuse(recordSchema, stored);
  return { record, world: readWorld(content, parseJson(record.world), record.version) };
}

/** The first of a slot's records that can be played, and those that came before it. */
export function newestSound(
  content: Content,
  records: readonly unknown[],
): { sound: Sound | null; damaged: Damaged[] } {
  const damaged: Damaged[] = [];
  for (const record of records) {
    try {
      return { sound: readRecord(content, record), damaged };
    } catch (cause) {
      damaged.push({ record, cause: String(cause) });
    }
  }
  return { sound: null, damaged };
}
