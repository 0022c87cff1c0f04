import type { Content } from './content.ts';
import { type Problems, refersTo } from './references.ts';
import type { Condition } from './schemas/conditions.ts';
import { COUNTERS } from './schemas/counters.ts';

const CATALOGUES = { heroClass: 'classes', wears: 'items', lastRegion: 'regions', lastBoss: 'bosses' } as const;

/** A misspelt id in a condition on the profile would never hold, and nothing would say why. */
export function* checkProfileConditions(
  content: Content,
  file: string,
  place: string,
  when: readonly Condition[],
): Problems {
  for (const condition of when) {
    if ('count' in condition && condition.of !== undefined) {
      const subject = COUNTERS[condition.count];
      if (subject === null) yield { file, place, cause: `"${condition.count}" is not counted by anything: drop "of"` };
      else if (subject !== 'any') yield* refersTo(file, place, condition.of, content[subject]);
    }
    for (const [fact, catalogue] of Object.entries(CATALOGUES)) {
      if (condition.fact === fact && 'is' in condition)
        yield* refersTo(file, place, `${condition.is}`, content[catalogue]);
    }
  }
}
