import { expect, test } from 'vitest';
import { InputFunnel } from './funnel.ts';

function setUp() {
  const sent = [];
  const hero = { steerable: true, canSteer: () => hero.steerable, send: (command) => sent.push(command) };
  const input = new InputFunnel(hero);
  input.refresh();
  sent.length = 0;
  return { input, hero, taken: () => sent.splice(0) };
}

const move = (direction) => ({ type: 'move', direction });
const jump = (held) => ({ type: 'jump', held });
const drop = (held) => ({ type: 'drop', held });

test('of opposite directions the latest wins, and the other resumes when it is let go', () => {
  const { input, taken } = setUp();
  input.steer('A', -1);
  input.steer('D', 1);
  input.steer('A', -1);
  input.release('D');
  input.release('A');
  expect(taken()).toEqual([move(-1), move(1), move(-1), move(0)]);
});

test('a second jump key jumps again, and the jump is held until both are up', () => {
  const { input, taken } = setUp();
  input.press('Space', 'jump');
  input.press('Space', 'jump');
  input.press('W', 'jump');
  input.release('Space');
  expect(taken()).toEqual([jump(true), jump(false), jump(true)]);
  input.release('W');
  expect(taken()).toEqual([jump(false)]);
});

test('a menu lets go of everything; when it closes a held direction counts and a held jump does not', () => {
  const { input, hero, taken } = setUp();
  input.steer('D', 1);
  input.press('Space', 'jump');
  taken();
  hero.steerable = false;
  input.refresh();
  input.steer('A', -1);
  input.press('W', 'jump');
  input.press('F', 'interact');
  expect(taken()).toEqual([move(0), jump(false), drop(false)]);
  hero.steerable = true;
  input.refresh();
  expect(taken()).toEqual([move(-1), jump(false), drop(false)]);
});

test('releasing all ends neutral', () => {
  const { input, taken } = setUp();
  input.steer('stick', 0.5);
  input.press('stick', 'drop');
  input.press('Space', 'jump');
  taken();
  input.releaseAll();
  expect(taken()).toEqual([move(0), drop(false), jump(false)]);
});
