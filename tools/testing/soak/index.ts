import { checkWorld } from '../../../src/app/saves/checkWorld.ts';
import { createPilot } from '../../../src/bots/index.ts';
import { createWorld, screenOf, type World } from '../../../src/entities/index.ts';
import { createRng } from '../../../src/rules/rng.ts';
import { createSim, type Sim, startScenario, step } from '../../../src/systems/index.ts';
import { shipped as content } from '../shipped.ts';
import { fuzzAtHome } from './homeFuzz.ts';
import { brokenInvariant, nonNumberIn } from './invariants.ts';
import { trapIn } from './wayOn.ts';

/** In ticks. The dearer checks look for what does not mend itself. */
const EVERY = { numbers: 50, wayOn: 500 };
const RICH_BANK = 20_000;

/** A scene that shows every card at once is over budget from its start. */
function fitsSlots(name: string): boolean {
  const { actives, passives } = content.rules.growth.slots;
  return Object.keys(content.scenarios.get(name).cards ?? {}).length <= actives + passives;
}

/** The `random` bot seldom gets far by itself, so each scenario sets it down somewhere else. Null is a new player's title. */
export const STARTS: readonly (string | null)[] = [null, ...content.scenarios.ids().filter(fitsSlots)];

export interface Soaked {
  /** The ticks spent in each mode. */
  modes: Record<string, number>;
  /** The first of each episode, which ends it. */
  faults: string[];
}

function modeOf(world: World): string {
  const screen = screenOf(world);
  if (screen !== 'play') return screen;
  return world.run?.kind === 'descent'
    ? `act ${content.acts.get(world.run.act).number}`
    : (world.run?.kind ?? 'village');
}

function begin(start: string | null, seed: string): Sim {
  const sim = createSim(content, createWorld({ seed, guest: false }));
  if (start) startScenario(sim, { ...content.scenarios.get(start), seed, guest: false, bank: RICH_BANK });
  return sim;
}

function faultIn(sim: Sim): string | undefined {
  const { tick } = sim.world;
  return (
    brokenInvariant(sim) ??
    (tick % EVERY.numbers === 0 ? nonNumberIn(sim.world) : undefined) ??
    (tick % EVERY.wayOn === 0 ? trapIn(sim) : undefined)
  );
}

function playEpisode(sim: Sim, seed: string, ticks: number, modes: Soaked['modes']): void {
  const { world } = sim;
  const pilot = createPilot(content, 'random', seed);
  const rng = createRng(seed, 'home');
  while (world.tick < ticks) {
    step(sim, world.run ? pilot(world) : fuzzAtHome(rng, sim));
    const mode = modeOf(world);
    modes[mode] = (modes[mode] ?? 0) + 1;
    const fault = faultIn(sim);
    if (fault) throw new Error(fault);
  }
  checkWorld(content, JSON.parse(JSON.stringify(world)));
}

/** Plays so many ticks from each start. A fault is named by the start and the seed that bring it about again. */
export function soak(starts: readonly (string | null)[], seed: string, ticksEach: number): Soaked {
  const soaked: Soaked = { modes: {}, faults: [] };
  for (const start of starts) {
    const ownSeed = `${seed} ${start}`;
    const sim = begin(start, ownSeed);
    try {
      playEpisode(sim, ownSeed, ticksEach, soaked.modes);
    } catch (cause) {
      soaked.faults.push(`From ${start} on "${seed}", at tick ${sim.world.tick}: ${cause}`);
    }
  }
  return soaked;
}
