import { Catalogue } from './catalogue.ts';
import type { ActDef, ActEntry } from './schemas/acts.ts';

/** In the order of their numbers, whatever the order of the file. */
export function actsFrom(entries: Record<string, ActEntry>): Catalogue<ActDef> {
  const acts = Object.entries(entries).map(([id, act]): [string, ActDef] => [id, { id, ...act }]);
  acts.sort(([, a], [, b]) => a.number - b.number);
  return new Catalogue('act', acts);
}

/** Players, events and flags know an act by its number. */
export function actNumbered({ acts }: { acts: Catalogue<ActDef> }, number: number): ActDef {
  const act = acts.all().find((each) => each.number === number);
  if (!act) throw new Error(`There is no act ${number}`);
  return act;
}

export function actAfter({ acts }: { acts: Catalogue<ActDef> }, { number }: ActDef): ActDef | undefined {
  return acts.all().find((each) => each.number === number + 1);
}
