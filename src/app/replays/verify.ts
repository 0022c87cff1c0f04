import type { Content } from '../../content/index.ts';
import type { Outcome, World } from '../../entities/index.ts';
import { createSim, hashWorld } from '../../systems/index.ts';
import { type Difference, differenceAtEnd } from './difference.ts';
import { deckOf, Playhead } from './playhead.ts';
import { type Replay, worldAt } from './replay.ts';

export interface Verdict {
  verified: boolean;
  /** The outcome and the hash are those of the last chapter as it was played, not as it was recorded. */
  outcome: Outcome | 'unfinished';
  hash: string;
  /** One for each chapter that differs. */
  differences: Difference[];
  /** How many stretches of play were not recorded, and so could not be checked. */
  gaps: number;
}

export function outcomeOf({ run }: World): Verdict['outcome'] {
  return run?.ending?.phase === 'result' ? run.ending.outcome : 'unfinished';
}

/** Plays each chapter from its snapshot. Throws a `FileRefusal` if one cannot be loaded. */
export function verify(content: Content, replay: Replay): Verdict {
  const differences: Difference[] = [];
  let world = worldAt(content, replay, 0);
  for (const [index, chapter] of replay.chapters.entries()) {
    if (index > 0) world = worldAt(content, replay, index);
    const playhead = new Playhead(chapter, deckOf(createSim(content, world)));
    while (!playhead.isAtEnd) playhead.advance();
    const difference = differenceAtEnd(content, replay, playhead, world);
    if (difference) differences.push(difference);
  }
  const gaps = replay.chapters.filter(({ afterGap }) => afterGap).length;
  return { verified: differences.length === 0, outcome: outcomeOf(world), hash: hashWorld(world), differences, gaps };
}
