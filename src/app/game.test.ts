import { expect, test } from 'vitest';
import { content } from '../../tools/testing/index.ts';
import { createSim } from '../systems/index.ts';
import { Game } from './game.ts';

test('the duel speed hurries only what a duel does by itself', () => {
  const game = new Game(createSim(content));
  game.startScenario(content.scenarios.get('e2e-table'));
  game.duelSpeed = 3;
  let now = 0;
  function ticksInFrame() {
    const { tick } = game.world;
    now += 50;
    game.frame(now);
    return game.world.tick - tick;
  }
  game.frame(now);
  expect(ticksInFrame()).toBe(5);
  game.send({ type: 'hurry' });
  expect([game.world.run.duel.phase, ticksInFrame()]).toEqual(['hero', 5]);
  game.send({ type: 'endTurn' });
  expect(ticksInFrame()).toBe(15);
});
