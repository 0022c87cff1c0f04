import { expect, test } from 'vitest';
import { gainOf } from '../synth/loudness.ts';
import { peakOf, samples, secondsOf } from '../synth/signal.ts';
import { readDrums } from './drums.ts';
import { OLD_CRYPT } from './oldCrypt.ts';
import { perform } from './perform.ts';
import { readTune } from './score.ts';

const { melody, drums } = perform(OLD_CRYPT);
const steepestStep = (signal) => peakOf(signal.slice(1).map((sample, index) => sample - signal[index]));

test('the melody lasts over a minute, and a whole number of drum loops', () => {
  expect(secondsOf(melody)).toBeGreaterThan(60);
  expect(melody.length % drums.length).toBe(0);
});

test('both layers together leave room for the effects', () => {
  expect(peakOf(melody) + peakOf(drums)).toBeLessThan(gainOf(-1));
});

test.each([
  ['melody', melody],
  ['drums', drums],
])('the %s loop is still sounding at its seam, and does not jump there', (_, loop) => {
  const last = loop.subarray(-samples(0.01));
  expect(peakOf(last)).toBeGreaterThan(gainOf(-70));
  expect(Math.abs(loop[0] - loop.at(-1))).toBeLessThanOrEqual(steepestStep(last));
});

test('a tune is read into timed notes with their ornaments', () => {
  const [plain, pressed] = readTune(['-:12', 'D4:4 -:2 G4^:6'], 0.5);
  expect(plain).toEqual({ note: 'D4', at: 6, seconds: 2, onBeat: true });
  expect(pressed).toMatchObject({ note: 'G4', at: 9, seconds: 3 });
  expect([pressed.bend(0), Math.abs(pressed.bend(1))]).toEqual([-2, 0]);
});

test('a slip in a score is named', () => {
  expect(() => readTune(['D4:12', 'D4:11'], 1)).toThrow('Bar 2 has 11 pulses, not 12');
  expect(() => readTune(['H4:12'], 1)).toThrow('Bar 1: "H4:12" is not a note or a rest');
  expect(() => readDrums(['D...'], 1)).toThrow('Drum bar 1 has 4 steps, not 24');
  expect(() => readDrums(['X'.repeat(24)], 1)).toThrow('Drum bar 1: "X" is not a stroke');
  expect(() => perform({ ...OLD_CRYPT, bass: [] })).toThrow('The zither has 32 bars');
});
