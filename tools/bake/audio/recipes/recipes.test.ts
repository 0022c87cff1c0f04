import { expect, test } from 'vitest';
import { SOUNDS } from '../../../../src/platform/audio/sounds.ts';
import { filter } from '../synth/filters.ts';
import { decibelsOf, gainOf, loudestMoment, onPhone } from '../synth/loudness.ts';
import { peakOf, samples } from '../synth/signal.ts';
import { RECIPES, renderEffects } from './index.ts';
import { LEVEL, renderRecipe } from './recipe.ts';

const sounds = renderEffects();
const phoneLevel = (sound) => loudestMoment(onPhone(sound));

test.each(Object.keys(RECIPES))('%s is audible even on a phone, and neither clips nor clicks', (name) => {
  const sound = sounds[name];
  expect(loudestMoment(sound)).toBeGreaterThan(LEVEL.faint - 0.1);
  expect(loudestMoment(sound) - phoneLevel(sound)).toBeLessThan(8);
  expect(peakOf(sound)).toBeLessThan(gainOf(-1));
  expect(Math.abs(sound[0])).toBeLessThan(0.005);
  expect(Math.abs(sound.at(-1))).toBe(0);
});

test('each quarter of damage sounds louder, on a phone too, and longer', () => {
  const hurts = [sounds.hurt1, sounds.hurt2, sounds.hurt3, sounds.hurt4];
  for (const [index, harder] of hurts.slice(1).entries()) {
    expect(loudestMoment(harder)).toBeGreaterThan(loudestMoment(hurts[index]) + 1);
    expect(phoneLevel(harder)).toBeGreaterThan(phoneLevel(hurts[index]));
    expect(harder.length).toBeGreaterThan(hurts[index].length);
  }
});

test('on a phone the lightest blow to the hero is louder than the fight around it', () => {
  for (const name of Object.keys(SOUNDS).filter((name) =>
    /(Cut|Death|Fired|Awakened)$|^(swipe|windup|paperHit)$/.test(name),
  )) {
    expect(phoneLevel(sounds.hurt1), name).toBeGreaterThan(phoneLevel(sounds[name]) + 2);
  }
});

test('a recipe gives the same samples every time', () => {
  expect(renderRecipe(RECIPES.boxOpen)).toEqual(sounds.boxOpen);
});

test.each(Object.keys(SOUNDS).filter((name) => name.endsWith('Awakened')))(
  '%s is louder, on a phone too, and longer',
  (name) => {
    const [grand, plain] = [sounds[name], sounds[name.replace('Awakened', 'Fired')]];
    expect(loudestMoment(grand)).toBeGreaterThan(loudestMoment(plain) + 2);
    expect(phoneLevel(grand)).toBeGreaterThan(phoneLevel(plain) + 1);
    expect(grand.length).toBeGreaterThan(1.5 * plain.length);
  },
);

test('no two materials sound alike under a blade', () => {
  const octaves = [180, 360, 720, 1440, 2880, 5760];
  const thirds = (sound) =>
    [0, 1, 2].map((third) => sound.subarray(samples(0.06 * third), samples(0.06 * (third + 1))));
  const printOf = (sound) =>
    octaves.flatMap((hz) => thirds(filter(sound, 'middle', hz, 2)).map((part) => decibelsOf(peakOf(part) + 0.003)));
  const cuts = Object.keys(SOUNDS)
    .filter((name) => name.endsWith('Cut'))
    .map((name) => [name, printOf(sounds[name])]);
  for (const [index, [name, print]] of cuts.entries()) {
    for (const [other, otherPrint] of cuts.slice(0, index)) {
      const apart = Math.hypot(...print.map((level, place) => level - otherPrint[place])) / Math.sqrt(print.length);
      expect(apart, `${name} and ${other}`).toBeGreaterThan(4);
    }
  }
});
