import { expect, test } from 'vitest';
import { filter } from '../synth/filters.ts';
import { gainOf, loudestMoment } from '../synth/loudness.ts';
import { peakOf } from '../synth/signal.ts';
import { RECIPES } from './index.ts';
import { LEVEL, renderRecipe } from './recipe.ts';

const sounds = Object.fromEntries(Object.entries(RECIPES).map(([name, recipe]) => [name, renderRecipe(recipe)]));
const onPhone = (sound) => loudestMoment(filter(filter(sound, 'high', 350), 'high', 350));

test.each(Object.keys(RECIPES))('%s is audible even on a phone, and neither clips nor clicks', (name) => {
  const sound = sounds[name];
  expect(loudestMoment(sound)).toBeGreaterThan(LEVEL.faint - 0.1);
  expect(loudestMoment(sound) - onPhone(sound)).toBeLessThan(8);
  expect(peakOf(sound)).toBeLessThan(gainOf(-1));
  expect(Math.abs(sound[0])).toBeLessThan(0.005);
  expect(Math.abs(sound.at(-1))).toBe(0);
});

test('each quarter of damage sounds louder, on a phone too, and longer', () => {
  const hurts = [sounds.hurt1, sounds.hurt2, sounds.hurt3, sounds.hurt4];
  for (const [index, harder] of hurts.slice(1).entries()) {
    expect(loudestMoment(harder)).toBeGreaterThan(loudestMoment(hurts[index]) + 1);
    expect(onPhone(harder)).toBeGreaterThan(onPhone(hurts[index]));
    expect(harder.length).toBeGreaterThan(hurts[index].length);
  }
});

test('on a phone the lightest blow to the hero is louder than the fight around it', () => {
  for (const name of ['swordHit', 'talismanHit', 'monsterDeath', 'monsterStrike', 'windup']) {
    expect(onPhone(sounds.hurt1), name).toBeGreaterThan(onPhone(sounds[name]) + 2);
  }
});

test('a recipe gives the same samples every time', () => {
  expect(renderRecipe(RECIPES.boxOpen)).toEqual(sounds.boxOpen);
});
