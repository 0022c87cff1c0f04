import type { Content } from '../../content/index.ts';
import type { World } from '../../entities/index.ts';
import { createSim, hashRun } from '../../systems/index.ts';
import type { Chapter } from './chapter.ts';
import { type Difference, differenceAtEnd } from './difference.ts';
import { Playhead, playableOf } from './playhead.ts';
import { hasOlderRules, lastHashOf, type Replay, worldAt } from './replay.ts';
import { outcomeOf, type Result } from './result.ts';

export interface Verdict {
  verified: boolean;
  /** The outcome and the hash are those of the last chapter as it was played; as recorded if it cannot be played. */
  outcome: Result['outcome'];
  hash: string;
  /** One for each chapter that differs or cannot be played. */
  differences: Difference[];
  /** How many stretches of play were not recorded, and so could not be checked. */
  gaps: number;
  olderRules: boolean;
  /** The chapters from older rules that today's content cannot play. */
  unplayable: number[];
}

function playThrough(content: Content, replay: Replay, chapter: Chapter, index: number) {
  const world = worldAt(content, replay, index);
  const playhead = new Playhead(chapter, playableOf(createSim(content, world)));
  while (!playhead.isAtEnd) playhead.advance();
  return { world, difference: differenceAtEnd(content, replay, playhead, world) };
}

/** Plays each chapter from its snapshot. Throws a `FileRefusal` if one made under today's rules cannot be loaded. */
export function verify(content: Content, replay: Replay): Verdict {
  const olderRules = hasOlderRules(content, replay);
  const differences: Difference[] = [];
  const unplayable: number[] = [];
  let reached: World | null = null;
  for (const [index, chapter] of replay.chapters.entries()) {
    try {
      const { world, difference } = playThrough(content, replay, chapter, index);
      reached = world;
      if (difference) differences.push(difference);
    } catch (cause) {
      if (!olderRules) throw cause;
      reached = null;
      unplayable.push(index);
      differences.push({ chapter: index, agreedAt: chapter.tick, tick: chapter.tick, field: null });
    }
  }
  return {
    verified: differences.length === 0,
    outcome: reached ? outcomeOf(reached) : replay.result.outcome,
    hash: reached ? hashRun(reached) : lastHashOf(replay),
    differences,
    gaps: replay.chapters.filter(({ afterGap }) => afterGap).length,
    olderRules,
    unplayable,
  };
}
