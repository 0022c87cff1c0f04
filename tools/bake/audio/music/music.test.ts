import { describe, expect, test } from 'vitest';
import { averageLoudness, gainOf, loudestMoment, onPhone } from '../synth/loudness.ts';
import { mix, peakOf, SAMPLE_RATE, samples, secondsOf } from '../synth/signal.ts';
import { BAND } from './band.ts';
import { perform } from './perform.ts';
import { parsePiece, readPieces } from './pieces.ts';
import { barsOf, readStrokes, readTune } from './score.ts';

const PIECES = readPieces();
const steepestStep = (signal) => peakOf(signal.slice(1).map((sample, index) => sample - signal[index]));
const notesOf = (score) => score.match(/[A-G](?=\d)/g) ?? [];

describe.each(Object.entries(PIECES))('%s', (name, piece) => {
  const { theme, drive } = perform(piece);

  test('lasts over a minute, and its layers stay in step whether a device runs at 44.1 or 48 kHz', () => {
    expect(secondsOf(theme[0])).toBeGreaterThan(60);
    expect(theme[0].length % drive[0].length).toBe(0);
    expect((drive[0].length * 48_000) % SAMPLE_RATE).toBe(0);
  });

  test('leaves room for the effects', () => {
    for (const ear of [0, 1]) {
      const whole = theme[ear].map((sample, index) => sample + drive[ear][index % drive[ear].length]);
      expect(peakOf(whole)).toBeLessThan(gainOf(-1));
      expect(loudestMoment(whole)).toBeLessThan(-18);
    }
  });

  test('is as loud in each ear, and both layers are heard on a phone', () => {
    expect(Math.abs(averageLoudness(theme[0]) - averageLoudness(theme[1]))).toBeLessThan(1.5);
    for (const layer of [theme, drive]) {
      const mono = mix(...layer);
      expect(averageLoudness(mono) - averageLoudness(onPhone(mono))).toBeLessThan(7);
    }
  });

  test('is still sounding at its seams, and does not jump there', () => {
    for (const loop of [...theme, ...drive]) {
      const last = loop.subarray(-samples(0.01));
      expect(peakOf(last)).toBeGreaterThan(gainOf(-80));
      expect(Math.abs(loop[0] - loop.at(-1))).toBeLessThanOrEqual(steepestStep(last));
    }
  });

  test('keeps to the five notes that the effects are tuned to, in a tune of its own', () => {
    expect([...piece.theme, ...piece.drive].flatMap(({ score }) => notesOf(score)).join('')).toMatch(/^[DFGAC]+$/);
    const tuneOf = (other) =>
      other.theme.flatMap(({ score }) => barsOf(score)).filter((bar) => notesOf(bar).length > 3);
    const others = Object.keys(PIECES)
      .filter((other) => other !== name)
      .flatMap((other) => tuneOf(PIECES[other]));
    expect(new Set(tuneOf(piece).filter((bar) => !others.includes(bar))).size).toBeGreaterThanOrEqual(16);
  });
});

const metre = { pulseSeconds: 0.5, beats: [3, 3, 3, 3] };

test('a tune is read into timed notes with their ornaments', () => {
  const [plain, pressed] = readTune('- | D4:4 -:2 G4^:6', metre);
  expect(plain).toMatchObject({ note: 'D4', at: 6, seconds: 2, onBeat: true, bend: undefined });
  expect(pressed).toMatchObject({ note: 'G4', at: 9, seconds: 3 });
  expect([pressed.bend(0), Math.abs(pressed.bend(1))]).toEqual([-2, 0]);
});

test("a part's phrases are written out, and one that is not there is named", () => {
  const part = (score) => [{ player: 'piri', level: 0, pan: 0, score }];
  const written = (score) =>
    JSON.stringify({ ...PIECES.crypt, phrases: { call: ['D4:12', 'F4:12'] }, theme: part(score), drive: part('call') });
  expect(barsOf(parsePiece('a.json', written('rest*2 call')).theme[0].score)).toEqual(['-', '-', 'D4:12', 'F4:12']);
  expect(() => parsePiece('a.json', written('cry'))).toThrow('a.json: the piri\'s score: there is no phrase "cry"');
});

test('a wind player breathes only at a rest', () => {
  expect(BAND.piri('D4:6 F4:6 | G4:3 -:3 A4:6', metre).map(({ at }) => at)).toEqual([0, 9]);
});

test('a slip in a score is named', () => {
  expect(() => readTune('D4:12 | D4:11', metre)).toThrow('Bar 2 has 11 pulses, not 12');
  expect(() => readTune('H4:12', metre)).toThrow('Bar 1: "H4:12" is not a note or a rest');
  expect(() => readStrokes('D...', metre)).toThrow('Bar 1 has 4 steps, not 24');
  expect(() => BAND.janggu('X'.repeat(24), metre)).toThrow('"X" is not one of the strokes D K k');
  const part = (bars) => ({ player: 'geomungo', level: 0, pan: 0, score: 'D3:12 |'.repeat(bars) });
  const piece = { ...PIECES.crypt, drive: [part(1)] };
  expect(() => perform({ ...piece, theme: [part(3), part(2)] })).toThrow(
    "The geomungo's 2 bars do not go evenly into 3",
  );
  expect(() => perform({ ...piece, theme: [part(3)], drive: [part(2)] })).toThrow("The drive's 2 bars");
});
