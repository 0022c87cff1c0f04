import { type Line, type LineMoment, PRIORITIES } from '../../../content/index.ts';
import type { World } from '../../../entities/index.ts';
import { minBy } from '../../../rules/geometry.ts';
import { type Facts, holds } from '../../conditions.ts';
import type { Seen } from '../../sim.ts';
import { countOf, profileFacts } from '../record/index.ts';

/** The facts of the last run are left out for a hero who did not make it. */
function factsForLines(seen: Seen): Facts {
  const { home, run } = seen.world;
  const facts = profileFacts(seen);
  if (home.record.talk.heroId === home.heroId) return facts;
  const lasting = Object.entries(facts).filter(([fact]) => !fact.startsWith('last') && fact !== 'lossesInARow');
  return { ...Object.fromEntries(lasting), inRun: run ? facts.inRun : undefined };
}

function heardIn({ home }: World): Map<string, number> {
  return new Map(home.record.talk.heard.map(({ line, run }) => [line, run]));
}

function fittingLines(seen: Seen, heard: ReadonlyMap<string, number>, lines: readonly Line[]): Line[] {
  const facts = factsForLines(seen);
  return lines.filter(({ when, after }) => after.every((id) => heard.has(id)) && holds(when, facts));
}

/** After a trip to the Wilds only story and news are said, or short trips would use up the small talk. */
function isWorthSaying({ home }: World, { on, priority }: Line): boolean {
  return on !== 'talk' || home.record.last?.kind !== 'wilds' || priority === 'story' || priority === 'news';
}

/** The next of a conversation. */
export function replyTo(seen: Seen, { next }: Line): Line | undefined {
  return next ? fittingLines(seen, heardIn(seen.world), [seen.content.lines.get(next)])[0] : undefined;
}

/** The new line of the highest priority, and of those the first written. With none new, the one that has rested longest, if long enough. */
export function chooseLine(
  seen: Seen,
  moment: LineMoment,
  speakers: readonly string[],
): { line: Line; isNew: boolean } | null {
  const { content, world } = seen;
  const heard = heardIn(world);
  const theirs = content.lines.all().filter(({ on, speaker }) => on === moment && speakers.includes(speaker));
  const fitting = fittingLines(seen, heard, theirs).filter((line) => isWorthSaying(world, line));
  const fresh = minBy(
    fitting.filter(({ id }) => !heard.has(id)),
    ({ priority }) => PRIORITIES.indexOf(priority),
  );
  if (fresh) return { line: fresh, isNew: true };
  const saidAt = ({ id }: Line): number => heard.get(id) ?? 0;
  const repeatable = fitting.filter(({ once, priority }) => !once && priority !== 'story');
  const oldest = minBy(repeatable, saidAt);
  return oldest && countOf(seen, 'runs') - saidAt(oldest) > content.rules.lines.restsFor
    ? { line: oldest, isNew: false }
    : null;
}
