import { expect, test } from 'vitest';
import { hzOf, ratioOf } from './pitch.ts';
import { SAMPLE_RATE, TAU } from './signal.ts';
import { pluck, tone } from './sources.ts';
import { flute, sustain, WINDS } from './winds.ts';

/** How far from `hz` the strongest frequency within a semitone of it lies. */
function centsOff(signal, hz) {
  const strengthAt = (cents) => {
    const step = (TAU * hz * ratioOf(cents / 100)) / SAMPLE_RATE;
    const along = (wave) => signal.reduce((sum, sample, index) => sum + sample * wave(step * index), 0);
    return Math.hypot(along(Math.sin), along(Math.cos));
  };
  const strengths = Array.from({ length: 41 }, (_, index) => strengthAt(5 * index - 100));
  return Math.abs(5 * strengths.indexOf(Math.max(...strengths)) - 100);
}

test('notes have their concert pitch', () => {
  expect(hzOf('A4')).toBe(440);
  expect(hzOf('D3')).toBeCloseTo(146.83);
});

test.each(['D3', 'A4', 'G5'])('every instrument plays %s in tune', (note) => {
  for (const play of [pluck, flute, tone]) {
    expect(centsOff(play(note, { seconds: 0.5 }), hzOf(note))).toBeLessThanOrEqual(5);
  }
});

test('a string bent up a tone sounds a tone higher', () => {
  expect(centsOff(pluck('G4', { seconds: 0.5, bend: () => 2 }), hzOf('A4'))).toBeLessThanOrEqual(5);
});

test.each(Object.keys(WINDS))('the %s slurs from one note to the next, each in tune', (name) => {
  const phrase = sustain(WINDS[name], [
    { note: 'G4', seconds: 0.4 },
    { note: 'C5', seconds: 0.4 },
  ]);
  const half = Math.floor(phrase.length / 2);
  expect(centsOff(phrase.subarray(0, half), hzOf('G4'))).toBeLessThanOrEqual(10);
  expect(centsOff(phrase.subarray(half), hzOf('C5'))).toBeLessThanOrEqual(10);
});
