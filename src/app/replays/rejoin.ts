import { z } from 'zod';
import type { Content } from '../../content/index.ts';
import { screenOf, type World } from '../../entities/index.ts';
import { createSim, hashRun } from '../../systems/index.ts';
import { type Chapter, hashIndexAt, isFromOlderRules, restoreSnapshot } from './chapter.ts';
import { Playhead, playableOf } from './playhead.ts';
import { type Replay, replayOf } from './replay.ts';

/** Stored chapters, fitted to a loaded world. `isWhole` says that they reach it. */
export interface Rejoined {
  chapters: Chapter[];
  isWhole: boolean;
}

const seeded = z.object({ run: z.object({ seed: z.string() }) });

function atStart(content: Content, chapter: Chapter): { world: World; playhead: Playhead } {
  const world = restoreSnapshot(content, chapter.snapshot);
  return { world, playhead: new Playhead(chapter, playableOf(createSim(content, world))) };
}

function cut(chapter: Chapter, commands: Chapter['commands'], end: Chapter['end']): Chapter {
  return { ...chapter, commands, hashes: chapter.hashes.slice(0, hashIndexAt(chapter, end.tick) + 1), end };
}

/** The chapter as far as the moment with this tick and hash; null if it has no such moment. */
function cutAt(content: Content, chapter: Chapter, end: Chapter['end']): Chapter | null {
  if (chapter.end.hash === end.hash) return chapter;
  if (chapter.end.tick < end.tick) return null;
  // Its hashes say nothing of today's world, so the tick alone finds the moment.
  if (isFromOlderRules(content, chapter)) {
    const performed = chapter.commands.filter(([tick]) => tick <= end.tick);
    return chapter.end.tick === end.tick ? chapter : cut(chapter, performed, end);
  }
  const { world, playhead } = atStart(content, chapter);
  while (world.tick !== end.tick || hashRun(world) !== end.hash) {
    if (playhead.isAtEnd || world.tick > end.tick) return null;
    playhead.advance();
  }
  return cut(chapter, chapter.commands.slice(0, playhead.performed), end);
}

/** Fits stored chapters to the world that a save brought back, which may be a little behind them. Null if they are of another run. */
export function rejoin(content: Content, stored: readonly Chapter[], world: World): Rejoined | null {
  const begun = stored.filter(({ tick }) => tick <= world.tick);
  const open = begun.at(-1);
  if (!open || !world.run || seeded.safeParse(open.snapshot.world).data?.run.seed !== world.run.seed) return null;
  const reaching = cutAt(content, open, { tick: world.tick, hash: hashRun(world) });
  if (reaching) return { chapters: [...begun.slice(0, -1), reaching], isWhole: true };
  return { chapters: begun.filter(({ end }) => end.tick <= world.tick), isWhole: false };
}

/** The replay of a run that ended just as its page closed; null if these chapters reach no result. */
export function finishedReplay(content: Content, stored: readonly Chapter[]): Replay | null {
  const open = stored.at(-1);
  if (!open) return null;
  const { world, playhead } = atStart(content, open);
  while (!playhead.isAtEnd) playhead.advance();
  return screenOf(world) === 'result' ? replayOf(content, stored, world) : null;
}
