import { z } from 'zod';
import type { Content } from '../../content/index.ts';
import type { World } from '../../entities/index.ts';
import { messageOf } from '../../rules/errors.ts';
import { FileRefusal, type GameFile, type Header, headerOf, parseOrRefuse } from '../files/gameFile.ts';
import { wrongShape } from '../files/refusal.ts';
import { checkWorld } from '../saves/checkWorld.ts';
import {
  type Chapter,
  chapterSchema,
  isFromOlderRules,
  restoreSnapshot,
  type Snapshot,
  snapshotOf,
  snapshotSchema,
} from './chapter.ts';
import { resultInSnapshot, withoutProfile } from './format1.ts';
import { resultOf, resultSchema } from './result.ts';

/** The chapters of a run, as they are packed for a file. */
export const recordingSchema = z.object({
  /** A map is most of a world, and lasts an act. So a snapshot's `place.map` is a place in this list. */
  maps: z.array(z.unknown()),
  chapters: z.array(chapterSchema).min(1),
});

const replaySchema = recordingSchema.extend({
  /** The world where the recording stops. */
  last: snapshotSchema,
  result: resultSchema,
});

export type Recording = z.infer<typeof recordingSchema>;

/** A recorded run, just as its file holds it. */
export type Replay = Header<'replay'> & z.infer<typeof replaySchema>;

const placed = z.looseObject({ place: z.looseObject({ map: z.unknown() }) });

function withMap(snapshot: Snapshot, swap: (map: unknown) => unknown): Snapshot {
  const world = placed.safeParse(snapshot.world).data;
  return world ? { ...snapshot, world: { ...world, place: { ...world.place, map: swap(world.place.map) } } } : snapshot;
}

/** Gathers the maps of the snapshots that it is given, each once. */
function mapList(): { maps: unknown[]; share(snapshot: Snapshot): Snapshot } {
  const maps: unknown[] = [];
  const texts: string[] = [];
  function indexOf(map: unknown): number {
    if (map === maps.at(-1)) return maps.length - 1;
    const text = JSON.stringify(map);
    if (texts.includes(text)) return texts.indexOf(text);
    texts.push(text);
    return maps.push(map) - 1;
  }
  return { maps, share: (snapshot) => withMap(snapshot, indexOf) };
}

function withSnapshots(chapters: readonly Chapter[], change: (snapshot: Snapshot) => Snapshot): Chapter[] {
  return chapters.map((chapter) => ({ ...chapter, snapshot: change(chapter.snapshot) }));
}

function unshare({ maps }: Recording, snapshot: Snapshot): Snapshot {
  return withMap(snapshot, (map) => maps[Number(map)]);
}

export function packChapters(chapters: readonly Chapter[]): Recording {
  const { maps, share } = mapList();
  return { chapters: withSnapshots(chapters, share), maps };
}

export function unpackChapters(recording: Recording): Chapter[] {
  return withSnapshots(recording.chapters, (snapshot) => unshare(recording, snapshot));
}

/** `last` is the world where the chapters stop. */
export function replayOf(content: Content, chapters: readonly Chapter[], last: World): Replay {
  const { maps, share } = mapList();
  return {
    ...headerOf('replay'),
    result: resultOf(content, last),
    chapters: withSnapshots(chapters, share),
    last: share(snapshotOf(last)),
    maps,
  };
}

export function hasOlderRules(content: Content, { chapters }: Replay): boolean {
  return chapters.some((chapter) => isFromOlderRules(content, chapter));
}

/** The world as a chapter begins; one past the last chapter, as the recording ends. Throws only a `FileRefusal`. */
export function worldAt(content: Content, replay: Replay, index: number): World {
  const chapter = replay.chapters[index];
  const path = chapter ? ['chapters', index, 'snapshot'] : ['last'];
  try {
    const snapshot = unshare(replay, chapter?.snapshot ?? replay.last);
    // Only other rules are a reason to repair a snapshot. Under today's, a value that does not fit is damage.
    const world = hasOlderRules(content, replay)
      ? restoreSnapshot(content, snapshot, path)
      : checkWorld(content, structuredClone(snapshot.world), [...path, 'world']);
    if (!world.run) throw new Error('there is no run in it');
    if (chapter && world.tick !== chapter.tick) throw new Error(`it is not at tick ${chapter.tick}`);
    return world;
  } catch (cause) {
    throw cause instanceof FileRefusal ? cause : wrongShape(path, messageOf(cause));
  }
}

/** As `worldAt`, but null where today's content cannot bring that moment back. */
export function findWorldAt(content: Content, replay: Replay, index: number): World | null {
  try {
    return worldAt(content, replay, index);
  } catch {
    return null;
  }
}

function fromFormat1(file: GameFile<'replay'>): z.infer<typeof replaySchema> {
  const { maps, chapters, last } = parseOrRefuse(replaySchema.omit({ result: true }), file);
  return {
    result: resultInSnapshot(last),
    chapters: withSnapshots(chapters, withoutProfile),
    last: withoutProfile(last),
    maps,
  };
}

/**
 * Throws only a `FileRefusal`. A replay from older rules opens whatever content has gone since. Of today's, the first
 * and last snapshots are tried, and to be quick the rest wait until they are played.
 */
export function readReplay(content: Content, file: GameFile<'replay'>): Replay {
  const replay = {
    ...headerOf('replay'),
    ...(file.version === 1 ? fromFormat1(file) : parseOrRefuse(replaySchema, file)),
  };
  if (hasOlderRules(content, replay)) return replay;
  worldAt(content, replay, 0);
  const result = resultOf(content, worldAt(content, replay, replay.chapters.length));
  return { ...replay, result: parseOrRefuse(resultSchema, result, ['last']) };
}

/** As it was recorded, so it names the run in every later version. */
export function lastHashOf({ chapters }: Replay): string {
  return chapters.at(-1)?.end.hash ?? '';
}
