import { type ActDef, actNumbered, type Content, closedRegions, openActs } from '../../../content/index.ts';
import type { Run } from '../../../entities/index.ts';
import { createRng, pick, type Rng } from '../../../rules/rng.ts';

/** With map generation off, every run has the same maps. */
const FIXED_SEED = 'lanternfall';

/** Each purpose has a stream of its own, so that another region or boss changes no other draw. */
export function mapStream({ features }: Content, seed: string, purpose: string): Rng {
  return createRng(features.mapGeneration.enabled ? seed : FIXED_SEED, purpose);
}

export function openRegions({ regions }: ActDef, locked: readonly string[]): string[] {
  return regions.filter((region, index) => index === 0 || !locked.includes(region));
}

/** Where a player who does not choose is taken. */
export function regionFor(content: Content, seed: string, act: ActDef, locked: readonly string[] = []): string {
  return pick(mapStream(content, seed, `region ${act.id}`), openRegions(act, locked));
}

export function bossFor(content: Content, seed: string, act: ActDef): string {
  return pick(mapStream(content, seed, `boss ${act.id}`), act.bosses);
}

/** The region that a route names for that act, if it is one of the act's. */
export function regionOnRoute(route: readonly string[], { number, regions, closed }: ActDef): string | undefined {
  return regions.find((region) => (closed ? route.includes(region) : region === route[number - 1]));
}

/** Whether each of its regions belongs to the act in that place. Those of closed acts may end a route of any length. */
export function isRoute(content: Content, route: readonly string[]): boolean {
  const closed = closedRegions(content);
  const fixed = route.slice(0, route.findLastIndex((region) => !closed.includes(region)) + 1);
  const acts = openActs(content);
  return fixed.length <= acts.length && acts.every((act) => act.number > fixed.length || regionOnRoute(fixed, act));
}

/** A save from before there were routes has none, and came by each act's first region. */
export function regionTaken(route: readonly string[], act: ActDef): string {
  return regionOnRoute(route, act) ?? act.regions[0];
}

/** The route with that act in that region, and with no gap before it. */
export function routeThrough(content: Content, route: readonly string[], act: ActDef, region: string): string[] {
  const before = Array.from({ length: act.number - 1 }, (_, index) =>
    regionTaken(route, actNumbered(content, index + 1)),
  );
  const closed = closedRegions(content);
  const later = route.filter((each, index) =>
    closed.includes(each) ? !act.regions.includes(each) && !before.includes(each) : index >= act.number,
  );
  return [...before, region, ...later];
}

/** The boss that waits in the run's act. */
export function bossAhead({ content, run }: { content: Content; run: Run }): string {
  const { bosses } = content.acts.get(run.act);
  return bosses.find((boss) => boss === run.boss) ?? bosses[0];
}
