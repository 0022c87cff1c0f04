import type { Content, Scenario } from '../content/index.ts';
import { createWorld, type GameEvent, type World } from '../entities/index.ts';
import { hashData } from '../rules/hash.ts';
import { settle } from './reactions.ts';
import { setUpScenario } from './run/flow/index.ts';
import { createCaches, type Sim } from './sim.ts';

export function createSim(content: Content, world: World = createWorld()): Sim {
  return { content, world, caches: createCaches(), events: [] };
}

export function startScenario(sim: Sim, scenario: Scenario): GameEvent[] {
  setUpScenario(sim, scenario);
  return settle(sim);
}

export function snapshot({ world }: Sim): string {
  return JSON.stringify(world);
}

/** A simulation that goes on from a snapshot as if it had never stopped. */
export function restore(content: Content, saved: string): Sim {
  return createSim(content, JSON.parse(saved));
}

export function hashWorld(world: World): string {
  return hashData(world);
}
