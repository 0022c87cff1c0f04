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

/** The acts that every run may play. Beating the last of them clears the descent. */
export function openActs({ acts }: { acts: Catalogue<ActDef> }): ActDef[] {
  return acts.all().filter(({ closed }) => !closed);
}

/** A route opens these by naming one, after whatever else it names. */
export function closedRegions({ acts }: { acts: Catalogue<ActDef> }): string[] {
  return acts.all().flatMap(({ closed, regions }) => (closed ? regions : []));
}

/** The acts that a run with that route may play. */
export function actsOn({ acts }: { acts: Catalogue<ActDef> }, route: readonly string[]): ActDef[] {
  return acts.all().filter(({ closed, regions }) => !closed || regions.some((region) => route.includes(region)));
}

export function actAfter(
  content: { acts: Catalogue<ActDef> },
  { number }: ActDef,
  route: readonly string[],
): ActDef | undefined {
  return actsOn(content, route).find((each) => each.number === number + 1);
}

export function hasCleared(content: { acts: Catalogue<ActDef> }, { bossesBeaten }: { bossesBeaten: number }): boolean {
  return bossesBeaten >= openActs(content).length;
}
