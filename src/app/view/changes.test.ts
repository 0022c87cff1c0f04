import { expect, test } from 'vitest';
import { content } from '../../../tools/testing/index.ts';
import { createPilot } from '../../bots/index.ts';
import { createSim } from '../../systems/index.ts';
import { Game } from '../game.ts';

const FRAME_MS = 10;

function started(scenario: string) {
  const game = new Game(createSim(content));
  let now = 0;
  game.startScenario(content.scenarios.get(scenario));
  /** Returns how often the menus were told of change meanwhile. */
  function pass(ms: number): number {
    const { revision } = game.changes;
    for (const end = now + ms; now < end; now += FRAME_MS) game.frame(now);
    return game.changes.revision - revision;
  }
  return { game, pass };
}

test.each(['offer', 'e2e-table'])('nothing is told while %s waits for the player', (scenario) => {
  const { game, pass } = started(scenario);
  pass(5000);
  expect([game.screen === 'play', pass(2000)]).toEqual([false, 0]);
});

test('a fight is told of ten times a second at most, and not at all while paused', () => {
  const { game, pass } = started('bag');
  pass(100);
  expect(pass(1000)).toBeOneOf([8, 9, 10]);
  game.setPaused(true);
  expect(pass(1000)).toBe(0);
});

test('a command and a pause are told at once, and a new size with the next frame', () => {
  const { game, pass } = started('bag');
  pass(100);
  const { revision } = game.changes;
  game.setPaused(true);
  game.send({ type: 'setHabit', habit: 'guardian_ward', on: false });
  expect(game.changes.revision).toBe(revision + 2);
  game.viewport.resize({ w: 640, h: 360 });
  expect(pass(100)).toBe(1);
});

/** Counts of ticks, and where the canvas stands a fighter. */
const UNSHOWN = ['ticks', 'phaseTicks', 'position'];

function shownOf({ screen, world: { run, home } }: Game): string {
  return JSON.stringify({ screen, home, run }, (key, value) => (UNSHOWN.includes(key) ? undefined : value));
}

test.each(['menu-elite', 'menu-offer', 'show-table', 'e2e-boss'])(
  'no menu goes stale as a bot plays %s',
  (scenario) => {
    const { game, pass } = started(scenario);
    game.pilot = createPilot(content, 'careless', 'stale');
    let told = '';
    let checked = 0;
    game.changes.listen(() => {
      told = shownOf(game);
    });
    for (let frame = 0; frame < 3000 && !game.world.run?.ending; frame++) {
      pass(FRAME_MS);
      if (game.screen === 'play' || game.world.run?.ending) continue;
      if (shownOf(game) !== told) expect(JSON.parse(shownOf(game))).toEqual(JSON.parse(told));
      checked++;
    }
    expect(checked).toBeGreaterThan(0);
  },
);
