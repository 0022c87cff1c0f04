import { z } from 'zod';
import type { Content } from '../../content/index.ts';
import type { World } from '../../entities/index.ts';
import { FileRefusal, type GameFile, type Header, headerOf, parseOrRefuse } from '../files/gameFile.ts';
import { wrongShape } from '../files/refusal.ts';
import { type Chapter, chapterSchema, restoreSnapshot, type Snapshot, snapshotSchema } from './chapter.ts';

const replaySchema = z.object({
  /** A map is most of a world, and lasts an act. So a snapshot's `place.map` is a place in this list. */
  maps: z.array(z.unknown()),
  chapters: z.array(chapterSchema).min(1),
  /** The world where the recording stops. */
  last: snapshotSchema,
});

/** A recorded run, just as its file holds it. */
export type Replay = Header<'replay'> & z.infer<typeof replaySchema>;

const placed = z.looseObject({ place: z.looseObject({ map: z.unknown() }) });

function withMap(snapshot: Snapshot, swap: (map: unknown) => unknown): Snapshot {
  const world = placed.safeParse(snapshot.world).data;
  return world ? { ...snapshot, world: { ...world, place: { ...world.place, map: swap(world.place.map) } } } : snapshot;
}

export function replayOf(chapters: readonly Chapter[], last: Snapshot): Replay {
  const maps: unknown[] = [];
  const texts: string[] = [];
  function share(map: unknown): number {
    if (map === maps.at(-1)) return maps.length - 1;
    const text = JSON.stringify(map);
    if (texts.includes(text)) return texts.indexOf(text);
    texts.push(text);
    return maps.push(map) - 1;
  }
  return {
    ...headerOf('replay'),
    chapters: chapters.map((chapter) => ({ ...chapter, snapshot: withMap(chapter.snapshot, share) })),
    last: withMap(last, share),
    maps,
  };
}

/** The world as a chapter begins; one past the last chapter, as the recording ends. Throws only a `FileRefusal`. */
export function worldAt(content: Content, replay: Replay, index: number): World {
  const chapter = replay.chapters[index];
  const path = chapter ? ['chapters', index, 'snapshot'] : ['last'];
  try {
    const snapshot = withMap(chapter?.snapshot ?? replay.last, (map) => replay.maps[Number(map)]);
    const world = restoreSnapshot(content, snapshot, path);
    if (!world.run) throw new Error('there is no run in it');
    if (chapter && world.tick !== chapter.tick) throw new Error(`it is not at tick ${chapter.tick}`);
    return world;
  } catch (cause) {
    throw cause instanceof FileRefusal
      ? cause
      : wrongShape(path, cause instanceof Error ? cause.message : String(cause));
  }
}

/** Throws only a `FileRefusal`. To be quick it tries the first and last snapshots, and leaves the rest until they are played. */
export function readReplay(content: Content, file: GameFile<'replay'>): Replay {
  const replay = { format: file.format, version: file.version, ...parseOrRefuse(replaySchema, file) };
  worldAt(content, replay, 0);
  worldAt(content, replay, replay.chapters.length);
  return replay;
}
