import { z } from 'zod';
import type { Content } from '../../content/index.ts';
import { commandSchema, type World } from '../../entities/index.ts';
import { runOnly } from '../../systems/index.ts';
import { FORMAT_VERSION } from '../saves/migrations.ts';
import { fitWorld } from '../saves/openWorld.ts';
import { rulesHashOf } from './rulesHash.ts';

/** The world is hashed after each tick that this divides. It is part of the format. */
export const HASH_EVERY_TICKS = 200;

const tickSchema = z.int().min(0);
const hashSchema = z.string().regex(/^[0-9a-f]{16}$/);

/** A world with only its run and its hero. It goes through a save's migrations. */
export const snapshotSchema = z.object({ version: z.int().min(1).max(FORMAT_VERSION), world: z.unknown() });

/** What was played from a snapshot. */
const playSchema = z.object({
  /** Each is performed when the world is at its tick, before the next step. */
  commands: z.array(z.tuple([tickSchema, commandSchema])),
  hashes: z.array(hashSchema),
  /** After the last command. */
  end: z.object({ tick: tickSchema, hash: hashSchema }),
});

const fields = playSchema.extend({
  tick: tickSchema,
  act: z.int().min(1),
  /** Null in a corridor and in the Wilds. */
  room: z.int().nullable(),
  /** Some play before it was not recorded, so it does not begin where the last one ended. */
  afterGap: z.boolean(),
  /** The fingerprint of the rules that it was played by. Format 1 had none. */
  rules: hashSchema.nullable().default(null),
  snapshot: snapshotSchema,
});

export type Snapshot = z.infer<typeof snapshotSchema>;
export type Chapter = z.infer<typeof fields>;

/** The place in `hashes` of the last one taken by this tick. */
export function hashIndexAt({ tick: start }: Chapter, tick: number): number {
  return Math.floor(tick / HASH_EVERY_TICKS) - Math.floor(start / HASH_EVERY_TICKS) - 1;
}

function isInOrder({ tick, commands, end }: Chapter): boolean {
  const ticks = [tick, ...commands.map(([at]) => at), end.tick];
  return ticks.every((at, index) => at >= (ticks[index - 1] ?? at));
}

/** One room's worth of a run. It must have every hash, so a small file cannot ask for endless play. */
export const chapterSchema = fields
  .refine(isInOrder, { path: ['commands'], error: 'the ticks are out of order' })
  .refine((chapter) => chapter.hashes.length === hashIndexAt(chapter, chapter.end.tick) + 1, {
    path: ['hashes'],
    error: `there must be one for every ${HASH_EVERY_TICKS} ticks`,
  });

/** Whether it was recorded by another version of the game, or with other content. */
export function isFromOlderRules(content: Content, { rules }: Chapter): boolean {
  return rules !== rulesHashOf(content);
}

/** A map is replaced and never changed, so the copy shares it. */
export function snapshotOf(world: World): Snapshot {
  const { place } = world;
  const copy = structuredClone({ ...runOnly(world), place: place && { ...place, map: null } });
  return { version: FORMAT_VERSION, world: { ...copy, place: place && { ...copy.place, map: place.map } } };
}

/** A world of its own to play on. Throws, naming the cause, if the game cannot go on from it. */
export function restoreSnapshot(
  content: Content,
  { version, world }: Snapshot,
  at: readonly PropertyKey[] = [],
): World {
  return fitWorld(content, world, version, [...at, 'world']);
}
