import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Hasher, hashData, hashText } from './hash.ts';

test('a hash is the same in every version, or saves and replays would stop verifying', () => {
  expect(hashData({ hero: { x: 1.5, name: '하늘' }, ids: [1, 2] })).toMatchInlineSnapshot(`"e9d97ff1ed6532d7"`);
});

test('the order of keys does not count, at any depth', () => {
  expect(hashData({ a: 1, b: [{ c: 2, d: 3 }] })).toBe(hashData({ b: [{ d: 3, c: 2 }], a: 1 }));
});

test('the order of a list, the type of a value and the last bit of a number all count', () => {
  const values = [[1, 2], [2, 1], ['1', 2], [1 + Number.EPSILON, 2], { 0: 1, 1: 2 }, [1, 2, null]];
  expect(new Set(values.map(hashData)).size).toBe(values.length);
});

test('any plain data hashes to sixteen hex digits, the same after a save and a load', () => {
  const property = fc.property(fc.jsonValue(), (data) => {
    expect(hashData(data)).toMatch(/^[0-9a-f]{16}$/);
    expect(hashData(JSON.parse(JSON.stringify(data)))).toBe(hashData(data));
  });
  fc.assert(property, { seed: 1 });
});

test('it is the hash of the JSON with its keys sorted', () => {
  const sorted = (_, value) =>
    value === null || typeof value !== 'object' || Array.isArray(value)
      ? value
      : Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  const property = fc.property(fc.jsonValue(), (data) => {
    const text = JSON.stringify(data, sorted);
    expect(hashData(data)).toBe([0, 1].map((lane) => hashText(text, lane).toString(16).padStart(8, '0')).join(''));
  });
  const awkward = { b: undefined, 10: [undefined, Number.NaN, -0], 9: '"\n', '': {}, '-1': 1e21, '01': [] };
  fc.assert(property, { seed: 1, examples: [[awkward]] });
});

test('a hasher that is kept, and told what lasts, gives the same hashes as a new one', () => {
  const hasher = new Hasher();
  const property = fc.property(fc.object(), fc.array(fc.jsonValue()), (map, others) => {
    for (const other of others) expect(hasher.hash({ other, map }, map)).toBe(hashData({ other, map }));
  });
  fc.assert(property, { seed: 1 });
});

test('five thousand near texts do not collide, in a lane or across two', () => {
  const texts = Array.from({ length: 5000 }, (_, index) => `seed-${index}`);
  expect(new Set(texts.flatMap((text) => [hashText(text), hashText(text, 1)])).size).toBe(10_000);
});
