import { expect, test } from 'vitest';
import { content } from '../testing/content.ts';
import { judge } from './band.ts';
import { careers } from './careers.ts';
import { Sets } from './sets.ts';

function careerWith(changes = {}) {
  return Array.from({ length: 30 }, (_, index) => {
    const run = index + 1;
    const usual = { run, outcome: 'died', deeds: ['a'], firstSeen: ['b'], lines: [`line ${run}`], trip: null };
    return { ...usual, ending: run === 20 ? 'dawn' : null, ...changes[run] };
  });
}

function unmet(...played) {
  const verdicts = careers(new Sets(content, [], 'test')).map((band) => judge(band, () => played));
  return verdicts.flatMap(({ met }, index) => (met ? [] : index));
}

test.each([
  [{}, []],
  [{ 21: { firstSeen: [] }, 11: { lines: ['line 1'] } }, []],
  [{ 20: { firstSeen: [], ending: 'dawn' } }, [0]],
  [Object.fromEntries([1, 2, 3, 4, 5, 6].map((run) => [run, { deeds: [] }])), [1]],
  [{ 10: { lines: ['line 1'] } }, [2]],
  [{ 14: { ending: 'dawn' } }, [3]],
  [{ 30: { trip: 'stalled' } }, [4]],
])('beside a sound career, one with %j fails the bands %j', (changes, failed) => {
  expect(unmet(careerWith(), careerWith(changes))).toEqual(failed);
});

test('with no career played, no band is met', () => {
  expect(unmet()).toHaveLength(5);
});
