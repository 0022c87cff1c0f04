import type { z } from 'zod';
import { scenarioSchema, validate } from '../../src/content/index.ts';
import { createSim, startScenario } from '../../src/systems/index.ts';
import { type Tuning, tuned } from './content.ts';
import { TestGame } from './testGame.ts';

export { content, tuned } from './content.ts';
export { atDoor, stepIn } from './doors.ts';
export { expectSameFuture } from './future.ts';
export { ACTS, DUMMIES, everyMonster, monsterAt, NO_OFFERS, SHEATHED, STURDY } from './props.ts';
export { dropInto, roomsOf, secure } from './rooms.ts';

export function seconds(count: number): number {
  return count * 1000;
}

/** Seeds for a test that must hold whatever the dice say. */
export function seeds(count: number): string[] {
  return Array.from({ length: count }, (_, index) => `seed ${index + 1}`);
}

/**
 * Starts one of `data/scenarios/`. `overrides` replace its fields, and `tuning` changes the content for this game:
 * `scenario('horde-door', { spawnBudget: 11 }, { 'acts.json': { old_crypt: { maxFights: 2 } } })`.
 */
export function scenario(
  name: string,
  overrides: Partial<z.input<typeof scenarioSchema>> = {},
  tuning: Tuning = {},
): TestGame {
  const sim = createSim(tuned(tuning));
  const scene = validate(name, { ...sim.content.scenarios.get(name), ...overrides }, scenarioSchema);
  return new TestGame(sim, startScenario(sim, scene));
}

/** The game at its title, before any hero or run. */
export function newGame(tuning: Tuning = {}): TestGame {
  return new TestGame(createSim(tuned(tuning)));
}
