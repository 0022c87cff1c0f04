import { expect, test } from 'vitest';
import { content, scenario } from '../../../tools/testing/index.ts';
import { artNeedsOf } from './needs.ts';

const needsIn = (name, overrides = {}, width = 960) => artNeedsOf(scenario(name, overrides).sim, width);

test('a dungeon needs only its own art, and looks ahead to the next act and to home', () => {
  const shown = ['common', 'warrens'];
  expect(needsIn('show-warrens')).toEqual({ shown, near: shown, next: ['stronghold', 'village', 'wilds'] });
  expect(needsIn('show-stronghold').next).toEqual(['village', 'wilds']);
});

test('the village borrows from the Wilds, and looks ahead to the first act', () => {
  const { shown, next } = needsIn('village');
  expect(shown.toSorted()).toEqual(['common', 'village', 'wilds']);
  expect(next).toContain('crypt');
});

test('a reach is made ready before it is in sight, and let go when it is far behind', () => {
  const { shown, near } = needsIn('show-marsh', { metres: 155 });
  expect(shown).toEqual(['common', 'wilds', 'wilds/marsh']);
  expect(near).toContain('wilds/maples');
  expect(near).not.toContain('village');
});

test('a very wide screen needs all that it shows', () => {
  expect(needsIn('show-marsh', { metres: 155 }, 3200).shown).toContain('wilds/maples');
});

test.each(content.scenery.entries())('%s is dressed only in art that is loaded there', (region, plan) => {
  const names = JSON.stringify(plan).match(/\w+(\/\w+)+/g);
  const packOf = (name) => content.scenery.ids().findLast((folder) => name.startsWith(`${folder}/`)) ?? 'common';
  const loaded = ['common', region, ...(plan.hall ? [] : ['wilds'])];
  expect(names.filter((name) => !loaded.includes(packOf(name)))).toEqual([]);
});
