import { expect, test } from 'vitest';
import { moveStick, readStick } from './stick.ts';

function after(...path) {
  const start = { x: 0, y: 0 };
  return readStick(path.reduce((stick, [x, y]) => moveStick(stick, { x, y }), { base: start, thumb: start }));
}

test.each([
  ['a resting thumb', [[0, 0]], 0, false],
  ['a tremble', [[-5, 3]], 0, false],
  ['a light push', [[12, 0]], 0.5, false],
  ['a full push', [[-25, 0]], -1, false],
  ['a thumb that sags while running', [[35, 32]], 1, false],
  ['a flick down', [[8, 40]], 0, true],
  ['a flick up', [[0, -60]], 0, false],
])('%s', (_, path, direction, drop) => {
  expect(after(...path)).toEqual({ direction, drop });
});

test('turning round after a long push is a short move', () => {
  expect(after([300, 0], [230, 0]).direction).toBe(-1);
});
