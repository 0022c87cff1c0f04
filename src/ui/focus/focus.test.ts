import { expect, test } from 'vitest';
import { DEFAULT_BINDINGS, PAD, rebound } from '../../platform/input/index.ts';
import { isStray } from './guard.ts';
import { nearestToward } from './nearest.ts';

test('an arrow leads straight ahead before it leads to something nearer at the side', () => {
  const at = (x, y) => ({ x, y, w: 40, h: 40 });
  const [from, ahead, aside] = [at(0, 0), at(200, 0), at(50, 120)];
  expect(nearestToward(from, { x: 1, y: 0 }, [from, aside, ahead])).toBe(ahead);
  expect(nearestToward(from, { x: 0, y: 1 }, [from, aside, ahead])).toBe(aside);
  expect(nearestToward(from, { x: -1, y: 0 }, [from, aside, ahead])).toBeUndefined();
});

test('left and right keep to a row of buttons when the next row is staggered', () => {
  const at = (x, y) => ({ x, y, w: 156, h: 50 });
  const [from, beside, below] = [at(0, 0), at(176, 0), at(88, 66)];
  expect(nearestToward(from, { x: 1, y: 0 }, [from, below, beside])).toBe(beside);
  expect(nearestToward(from, { x: 0, y: 1 }, [from, below, beside])).toBe(below);
});

test('whatever has been made to jump or run is a stray press, and menu keys are not', () => {
  const bindings = rebound(
    rebound(DEFAULT_BINDINGS, { hardware: 'keys', control: 'jump', index: 0 }, 'Enter'),
    { hardware: 'keys', control: 'right', index: 0 },
    'KeyX',
  );
  const strays = ['Enter', 'KeyX', 'Space', 'KeyW', PAD.south];
  expect([...strays, 'Digit1', 'KeyA', 'Escape'].filter((code) => isStray(bindings, code))).toEqual(strays);
});
