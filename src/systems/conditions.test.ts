import { expect, test } from 'vitest';
import { conditionsOn } from '../content/index.ts';
import { holds } from './conditions.ts';

const FACTS = { healthPercent: 50, block: 0, cardType: 'Skill', unhurt: false, heroStatus: { thorns: 2 } };

test.each([
  [{ fact: 'healthPercent', atMost: 50 }, true],
  [{ fact: 'healthPercent', atMost: 49 }, false],
  [{ fact: 'block', atMost: 0 }, true],
  [{ fact: 'block', atLeast: 1 }, false],
  [{ fact: 'cardType', is: 'Skill' }, true],
  [{ fact: 'cardType', is: 'Attack' }, false],
  [{ fact: 'unhurt', is: false }, true],
  [{ fact: 'heroStatus', status: 'thorns', atLeast: 2 }, true],
  [{ fact: 'heroStatus', status: 'burn', atLeast: 1 }, false],
  [{ fact: 'heroStatus', status: 'burn', atMost: 0 }, true],
])('%j: %s', (condition, expected) => {
  expect(holds([condition], FACTS)).toBe(expected);
});

test('a condition on a fact that is not known does not hold', () => {
  expect(holds([{ fact: 'round', atMost: 9 }], FACTS)).toBe(false);
  expect(holds([{ fact: 'monsterStatus', status: 'burn', atMost: 0 }], FACTS)).toBe(false);
});

test('all of a list must hold, as all of an empty one do', () => {
  const [met, unmet] = [50, 10].map((atMost) => ({ fact: 'healthPercent', atMost }));
  expect([[], [met, met], [met, unmet]].map((list) => holds(list, FACTS))).toEqual([true, true, false]);
});

test.each([
  [{ fact: 'block', atLeast: 1 }, 'only these facts are known here: healthPercent, night'],
  [{ fact: 'night' }, 'give either atLeast or atMost'],
  [{ fact: 'night', atLeast: 1, atMost: 2 }, 'give either atLeast or atMost'],
])('%j is refused', (condition, message) => {
  expect(conditionsOn(['healthPercent', 'night']).safeParse([condition]).error.issues).toMatchObject([{ message }]);
});
