import type { Player } from '../../e2e/support/player.ts';
import { createPilot } from '../../src/bots/index.ts';
import type { EventType } from '../../src/entities/index.ts';
import { ticks } from '../../src/rules/units.ts';
import { createSim, startScenario, step } from '../../src/systems/index.ts';
import { loadContent } from '../data/index.ts';
import { tap } from './ring.ts';
import { reachTime } from './spells.ts';

const PATIENCE_MS = 120_000;

/** The page's state has no events, so the scene is played here first to learn when one comes. */
function timeOf(type: EventType, name: string, bot?: 'skilled'): number {
  const content = loadContent();
  const [sim, scenario] = [createSim(content), content.scenarios.get(name)];
  startScenario(sim, scenario);
  const pilot = bot && createPilot(content, bot, scenario.seed);
  while (sim.world.tick < ticks(PATIENCE_MS)) {
    const event = step(sim, pilot?.(sim.world)).find((each) => each.type === type);
    if (event) return event.t;
  }
  throw new Error(`There is no "${type}" in the scenario ${name}`);
}

function after(ms: number, type: EventType, scenario: string, bot?: 'skilled') {
  return {
    query: bot ? `scenario=${scenario}&bot=${bot}` : `scenario=${scenario}`,
    async pose(player: Player) {
      const at = timeOf(type, scenario, bot) + ms;
      // Hit-stop holds some of the time back.
      await reachTime(player, at);
      await reachTime(player, at);
    },
  };
}

async function ringAndWait(player: Player): Promise<void> {
  await tap(player, 'KeyF');
  await player.reachTurn();
  await player.pass(800);
}

/** These show nothing new outside the canvas. */
export const PASSING_SHOTS = {
  'mask-breaks': after(450, 'maskCracked', 'show-orc-warlord', 'skilled'),
  'echo-faint': after(1200, 'echoFaded', 'show-long-fight'),
  'die-explodes': after(330, 'dieExploded', 'show-crowd'),
};

/** What comes seldom or passes quickly. */
export const MOMENT_SHOTS = {
  ...PASSING_SHOTS,
  'four-called': {
    query: 'scenario=show-four-called',
    pose: (player: Player) => player.pass(400).then(() => ringAndWait(player)),
  },
  'boss-at-bell': {
    query: 'scenario=show-boss-bell',
    async pose(player: Player) {
      await player.run(1);
      await player.pass(1200);
      await player.run(0);
      // It cannot be called until it has risen and come within reach.
      await player.until(
        ({ screen }) => screen === 'duel',
        () => player.pass(400).then(() => tap(player, 'KeyF')),
      );
      await player.pass(1600);
    },
  },
  'ring-no-flashes': {
    query: 'scenario=show-ring',
    async pose(player: Player) {
      await player.button('Pause').click();
      await player.button('Settings').click();
      await player.page.getByRole('tab', { name: 'Display' }).click();
      await player.page.getByRole('switch', { name: 'No flashes' }).click();
      await player.button('Close').click();
      await player.button('Resume').click();
      await player.pass(400);
      await tap(player, 'KeyF');
      await player.pass(300);
    },
  },
};
