import type { ActDef, Content, NightRule, RegionDef } from '../content/index.ts';
import {
  currentHero,
  type EventFields,
  type EventType,
  type GameEvent,
  type Hero,
  type Place,
  type Run,
  type UntimedEvent,
  type World,
} from '../entities/index.ts';
import { TICK_MS, ticks } from '../rules/units.ts';

/** Worked out from the world when needed, and never saved. Each is kept under the function that makes it. */
export type Caches = Map<() => unknown, unknown>;

/** Enough to ask questions of the game. */
export interface Seen {
  readonly content: Content;
  readonly world: World;
  /** For one who asks often. */
  readonly caches?: Caches;
}

export interface Sim extends Seen {
  readonly caches: Caches;
  /** What has happened since the last command or tick was handed over. */
  readonly events: GameEvent[];
}

/** A simulation with a hero standing somewhere. */
export interface Stage extends Sim {
  readonly hero: Hero;
  readonly place: Place;
}

/** A stage with a run on. */
export interface Play extends Stage {
  readonly run: Run;
}

export function createCaches(): Caches {
  return new Map();
}

/** A feature's own cache in this simulation, made at its first use. */
export function cacheOf<Cache>({ caches }: Sim, create: () => Cache): Cache {
  const kept = caches.get(create) as Cache | undefined;
  if (kept) return kept;
  const made = create();
  caches.set(create, made);
  return made;
}

export function stageOf(sim: Sim): Stage | null {
  const { content, world, caches, events } = sim;
  const hero = currentHero(world);
  return hero && world.place ? { content, world, caches, events, hero, place: world.place } : null;
}

export function playOf(sim: Sim): Play | null {
  const { content, world, caches, events } = sim;
  const { place, run } = world;
  const hero = currentHero(world);
  return hero && place && run ? { content, world, caches, events, hero, place, run } : null;
}

/** A simulation to ask questions of; what it emits goes nowhere. */
export function watched({ content, world, caches = createCaches() }: Seen): Sim {
  return { content, world, caches, events: [] };
}

export function ask<Answer>(seen: Seen, withoutRun: Answer, question: (play: Play) => Answer): Answer {
  const play = playOf(watched(seen));
  return play ? question(play) : withoutRun;
}

export function actOf({ content, run }: Pick<Play, 'content' | 'run'>): ActDef {
  return content.acts.get(run.act);
}

/** In a descent. */
export function regionOf({ content, place }: Play): RegionDef {
  return content.regions.get(place.map.region);
}

/** A rule of this Night or of one before it, if there is one of that kind. */
export function nightRule<Kind extends NightRule['kind']>(
  { content, run }: Play,
  kind: Kind,
): Extract<NightRule, { kind: Kind }> | undefined {
  const rules = content.nights.slice(0, run.night).map(({ rule }) => rule);
  return rules.findLast((rule): rule is Extract<NightRule, { kind: Kind }> => rule?.kind === kind);
}

export function isPastTimeLimit({ content, world: { run } }: Seen): boolean {
  return run?.kind === 'descent' && run.clockTicks >= ticks(actOf({ content, run }).timeLimitMs);
}

export function emit<Type extends EventType>(sim: Sim, type: Type, fields: EventFields[Type]): void {
  // The compiler cannot follow one type through a union of all of them.
  sim.events.push({ t: sim.world.tick * TICK_MS, type, ...fields } as GameEvent);
}

export function record(sim: Sim, event: UntimedEvent): void {
  sim.events.push({ t: sim.world.tick * TICK_MS, ...event });
}
