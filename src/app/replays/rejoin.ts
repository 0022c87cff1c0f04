import type { Content } from '../../content/index.ts';
import { screenOf, type World } from '../../entities/index.ts';
import { createSim, hashWorld } from '../../systems/index.ts';
import { type Chapter, hashIndexAt, restoreSnapshot, snapshotOf } from './chapter.ts';
import { deckOf, Playhead } from './playhead.ts';
import { type Replay, replayOf } from './replay.ts';

function cued(content: Content, chapter: Chapter): { world: World; playhead: Playhead } {
  const world = restoreSnapshot(content, chapter.snapshot);
  return { world, playhead: new Playhead(chapter, deckOf(createSim(content, world))) };
}

/** The chapter as far as the moment with this tick and hash; null if it has no such moment. */
function cutAt(content: Content, chapter: Chapter, end: Chapter['end']): Chapter | null {
  if (chapter.end.hash === end.hash) return chapter;
  const { world, playhead } = cued(content, chapter);
  while (world.tick !== end.tick || hashWorld(world) !== end.hash) {
    if (playhead.isAtEnd || world.tick > end.tick) return null;
    playhead.advance();
  }
  const commands = chapter.commands.slice(0, playhead.performed);
  return { ...chapter, commands, hashes: chapter.hashes.slice(0, hashIndexAt(chapter, end.tick) + 1), end };
}

/**
 * Fits stored chapters to the world that a save brought back, which may be a little behind them. `isWhole` says that
 * they reach it. Null if they are of another run.
 */
export function rejoin(
  content: Content,
  stored: readonly Chapter[],
  world: World,
): { chapters: Chapter[]; isWhole: boolean } | null {
  const begun = stored.filter(({ tick }) => tick <= world.tick);
  const open = begun.at(-1);
  if (!open || screenOf(world) === 'result') return null;
  if (restoreSnapshot(content, open.snapshot).run?.seed !== world.run?.seed) return null;
  const cut = cutAt(content, open, { tick: world.tick, hash: hashWorld(world) });
  if (cut) return { chapters: [...begun.slice(0, -1), cut], isWhole: true };
  return { chapters: begun.filter(({ end }) => end.tick <= world.tick), isWhole: false };
}

/** The replay of a run that ended just as its page closed; null if these chapters reach no result. */
export function finishedReplay(content: Content, stored: readonly Chapter[]): Replay | null {
  const open = stored.at(-1);
  if (!open) return null;
  const { world, playhead } = cued(content, open);
  while (!playhead.isAtEnd) playhead.advance();
  return screenOf(world) === 'result' ? replayOf(stored, snapshotOf(world)) : null;
}
