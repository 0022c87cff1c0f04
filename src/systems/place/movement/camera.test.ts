import { expect, test } from 'vitest';
import { content, scenario, seconds } from '../../../../tools/testing/index.ts';
import { contains } from '../../../rules/geometry.ts';
import { viewOf } from './index.ts';

const rules = content.rules.camera;

test.each([
  ['right', 1],
  ['left', -1],
])('the camera settles ahead of a hero who ran %s', (way, side) => {
  const game = scenario('hall');
  game.hold(way, seconds(1));
  game.wait(seconds(3));
  expect(game.place.camera.x - game.body.x).toBeCloseTo(side * rules.lookAheadPx, 0);
});

test('a jump does not bob the camera', () => {
  const game = scenario('hall');
  const { y } = game.place.camera;
  game.press('jump');
  expect(new Set(game.watch(seconds(1), () => game.place.camera.y))).toEqual(new Set([y]));
});

test('a falling hero stays on screen', () => {
  const game = scenario('hall', { at: { column: 20, row: 2 } });
  expect(game.watch(seconds(2), () => contains(viewOf(game.place), game.body))).not.toContain(false);
});

test('the camera stays inside a sealed room', () => {
  const game = scenario('horde-door', { quarters: 20 });
  game.press('right');
  const { bounds } = game.place.map.rooms[game.next('roomSealed').room];
  game.hold('left', seconds(2));
  expect(viewOf(game.place).x).toBeCloseTo(bounds.x - rules.roomMarginPx.side, 0);
});
