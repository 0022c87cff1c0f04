import { expect, test } from 'vitest';
import { unusedSliceFor } from './fontSlices.ts';

const slices = Array.from({ length: 120 }, (_, number) => `assets/noto-sans-kr-${number}-wght-normal-a1B2c3D4.woff2`);
const usedFor = (text) => slices.filter((file) => !unusedSliceFor(text)(file));

test('a syllable needs its one slice, and a rare one another', () => {
  expect([usedFor('').length, usedFor('등').length, usedFor('등똠').length]).toEqual([0, 1, 2]);
});

test('no other file is left out', () => {
  const others = ['assets/source-sans-3-latin-400-normal-a1B2c3D4.woff2', 'assets/baked/audio/boss.mp3'];
  expect(others.filter(unusedSliceFor(''))).toEqual([]);
});
