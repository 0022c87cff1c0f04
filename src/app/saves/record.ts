import { z } from 'zod';
import type { Content } from '../../content/index.ts';
import type { World } from '../../entities/index.ts';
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

export function recordOf(world: World, origin: string): SaveRecord {
  return { version: FORMAT_VERSION, id: `${freshSeed()}-${freshSeed()}`, origin, world: JSON.stringify(world) };
}

/** Nothing else is assumed of a newer build's record. */
export function isFromNewerBuild(stored: unknown): boolean {
  return (versioned.safeParse(stored).data?.version ?? 0) > FORMAT_VERSION;
}

/** Throws, naming the cause, if the record cannot be played. */
export function readRecord(content: Content, stored: unknown): { record: SaveRecord; world: World } {
  const { data: record, error } = recordSchema.safeParse(stored);
  if (error) throw new Error(z.prettifyError(error));
  return { record, world: checkWorld(content, migrate(JSON.parse(record.world), record.version)) };
}
