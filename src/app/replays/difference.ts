import type { Content } from '../../content/index.ts';
import type { World } from '../../entities/index.ts';
import { runOnly } from '../../systems/index.ts';
import type { Playhead } from './playhead.ts';
import { findWorldAt, hasOlderRules, type Replay, worldAt } from './replay.ts';

/** Where a chapter, played by today's rules, parts from its recording. */
export interface Difference {
  chapter: number;
  /** It was the same at `agreedAt`, and is first seen to differ at `tick`. */
  agreedAt: number;
  tick: number;
  /** A value that is not as recorded at the chapter's end, such as `run.quarters`. Null if none is known. */
  field: string | null;
}

/** What a player would notice comes first. */
const PARTS = ['run', 'home', 'place', 'nextId', 'tick'] as const;

function isBranch(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function pathToDifference(played: unknown, recorded: unknown, path: string): string | null {
  if (!isBranch(played) || !isBranch(recorded)) return played === recorded ? null : path;
  for (const key of new Set([...Object.keys(recorded), ...Object.keys(played)])) {
    const found = pathToDifference(played[key], recorded[key], `${path}.${key}`);
    if (found) return found;
  }
  return null;
}

function firstUnequalField(played: World, recorded: World): string | null {
  return PARTS.map((part) => pathToDifference(played[part], recorded[part], part)).find(Boolean) ?? null;
}

/** For a chapter that has been played to its end: its hashes must have held, and it must reach the next snapshot. */
export function differenceAtEnd(
  content: Content,
  replay: Replay,
  { chapter, agreedAt, differsAt }: Playhead,
  played: World,
): Difference | null {
  const index = replay.chapters.indexOf(chapter);
  const isJoined = !replay.chapters[index + 1]?.afterGap;
  const load = hasOlderRules(content, replay) ? findWorldAt : worldAt;
  const next = isJoined ? load(content, replay, index + 1) : null;
  const field = next && firstUnequalField(runOnly(played), runOnly(next));
  // Today's rules cannot have led to a snapshot that they cannot load.
  if (differsAt === null && field === null && (next || !isJoined)) return null;
  return { chapter: index, agreedAt, tick: differsAt ?? played.tick, field };
}
