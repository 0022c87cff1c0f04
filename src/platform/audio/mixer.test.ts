import { expect, test } from 'vitest';
import { createMixer, MAX_VOICES } from './mixer.ts';
import { SOUNDS } from './sounds.ts';

const LENGTH_MS = 1000;
const LISTENER = { x: 0, y: 0 };
const spans = Object.fromEntries(Object.keys(SOUNDS).map((name) => [name, [0, LENGTH_MS]]));
const steadyMixer = () => createMixer(spans, () => 0.5);
const semitonesOf = ({ rate }) => Math.round(12 * Math.log2(rate));

test('a pack that dies in one tick makes one sound', () => {
  const mix = steadyMixer();
  const voices = Array.from({ length: 30 }, () => mix({ sound: 'impDeath' }, 0));
  expect(voices.filter(Boolean)).toHaveLength(1);
});

test('copies of a sound grow quieter, stop at its limit, and start again when one ends', () => {
  const mix = steadyMixer();
  const [first, second, third, fourth, later] = [0, 100, 200, 300, LENGTH_MS].map((ms) => mix({ sound: 'puff' }, ms));
  expect(second.gain).toBeLessThan(first.gain);
  expect(third.gain).toBeLessThan(second.gain);
  expect(fourth).toBeNull();
  expect(later).not.toBeNull();
});

test('a full mix drops the crowd and keeps the blow to the hero', () => {
  const mix = steadyMixer();
  const others = Object.keys(SOUNDS).filter((sound) => sound !== 'puff' && sound !== 'hurt1');
  for (const sound of others.slice(0, MAX_VOICES)) mix({ sound }, 0);
  expect(mix({ sound: 'puff' }, 0)).toBeNull();
  expect(mix({ sound: 'hurt1' }, 0)).toMatchObject({ gain: 1 });
});

test('a sound is panned to its side, fades off screen, and is dropped far away', () => {
  const at = (x) => steadyMixer()({ sound: 'puff', at: { x, y: 0 } }, 0, LISTENER);
  expect(at(0)).toMatchObject({ pan: 0, gain: 1 });
  expect(at(-480)).toMatchObject({ pan: -0.7, gain: 1 });
  expect(at(640)).toMatchObject({ pan: 0.7, gain: 0.5 });
  expect(at(800)).toBeNull();
});

test('blows are detuned, and signals stay in tune with the music', () => {
  const mix = createMixer(spans, () => 1);
  expect(mix({ sound: 'fleshCut' }, 0).rate).toBeCloseTo(2 ** (SOUNDS.fleshCut.detune / 12));
  expect(mix({ sound: 'heal' }, 0).rate).toBe(1);
});

test('a streak of embers climbs the scale, stays near its top, and starts again after a pause', () => {
  const mix = steadyMixer();
  const streak = Array.from({ length: 13 }, (_, index) => semitonesOf(mix({ sound: 'ember' }, index * 400)));
  expect(streak).toEqual([0, 3, 5, 7, 10, 12, 15, 17, 19, 15, 17, 19, 15]);
  expect(semitonesOf(mix({ sound: 'ember' }, 10_000))).toBe(0);
});
