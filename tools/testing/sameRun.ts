import { Game } from '../../src/app/game.ts';
import { createPilot, type RunOptions } from '../../src/bots/index.ts';
import { screenOf } from '../../src/entities/index.ts';
import { createSim, hashRun, perform, restore, snapshot, step } from '../../src/systems/index.ts';
import { content } from './content.ts';
import { shipped } from './shipped.ts';

type Run = Pick<RunOptions, 'seed' | 'bot'>;

/** One that reaches the last act. */
export const WHOLE_RUN: Run = { seed: 'everywhere', bot: 'skilled' };

/** On the content that a browser is served. */
export function hashAtTick({ seed, bot }: Run, tick: number): string {
  const sim = createSim(shipped);
  const pilot = createPilot(shipped, bot, seed);
  perform(sim, { type: 'startRun', seed });
  while (sim.world.tick < tick) step(sim, pilot(sim.world));
  return hashRun(sim.world);
}

/** The hash with which a run ends on the page's own loop, paused now and then for a few frames. */
export function hashAtFrameRate({ seed, bot }: Run, framesASecond: number): string {
  const game = new Game(createSim(content));
  const hashes: string[] = [];
  game.events.listen((events) => events.some(({ type }) => type === 'runEnded') && hashes.push(hashRun(game.world)));
  game.pilot = createPilot(content, bot, seed);
  game.duelSpeed = 2;
  game.send({ type: 'startRun', seed });
  for (let frame = 0; hashes.length === 0; frame++) {
    game.setPaused(frame % 101 > 97);
    game.frame((frame * 1000) / framesASecond);
  }
  return hashes.join();
}

/** The hash with which a run ends when, at each tick that `every` divides, it goes on from its save with nothing cached. */
export function hashWithRestores({ seed, bot }: Run, every: number): string {
  const pilot = createPilot(content, bot, seed);
  let sim = createSim(content);
  const isOver = (): boolean => screenOf(sim.world) === 'result';
  perform(sim, { type: 'startRun', seed });
  while (!isOver()) {
    for (const command of pilot(sim.world)) perform(sim, command);
    if (!isOver()) step(sim);
    if (sim.world.tick % every !== 0) continue;
    // The bot knows a map by its identity, and is not what is on trial.
    const { map } = sim.world.place ?? {};
    sim = restore(content, snapshot(sim));
    if (map && sim.world.place) sim.world.place.map = map;
  }
  return hashRun(sim.world);
}
