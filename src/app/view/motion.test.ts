import { expect, test } from 'vitest';
import { scenario } from '../../../tools/testing/index.ts';
import { Motion } from './motion.ts';

function remembered() {
  const { place, body } = scenario('hall');
  const motion = new Motion();
  motion.remember(place);
  return { motion, body, from: { x: body.x, y: body.y } };
}

test('a body is drawn between its last two ticks', () => {
  const { motion, body, from } = remembered();
  Object.assign(body, { x: from.x + 4, y: from.y - 8 });
  expect(motion.between(body, 0.25)).toEqual({ x: from.x + 1, y: from.y - 2 });
});

test('what is new, or was put far away, is drawn where it is', () => {
  const { motion, body, from } = remembered();
  body.x += 500;
  expect(motion.between(body, 0.25)).toEqual({ x: from.x + 500, y: from.y });
  expect(motion.between({ x: 1, y: 2 }, 0.25)).toEqual({ x: 1, y: 2 });
});
