import { expect, test } from 'vitest';
import { readManifest } from '../../../tools/bake/art/baked.ts';
import { content, scenario } from '../../../tools/testing/index.ts';
import { atTable } from '../../../tools/testing/table.ts';
import { artNeedsOf } from './needs.ts';

const art = readManifest();
const needsOf = (game, width = 960) => artNeedsOf(game.sim, art, width);
const needsIn = (name, overrides = {}, width = 960) => needsOf(scenario(name, overrides), width);
const regionsOf = (packs) => packs.filter((pack) => content.scenery.has(pack));

test('a new run waits for the hero, its region and its own cards, and then loads the region’s monsters', () => {
  const game = scenario('horde-door', { relics: ['white_tiger_charm'], cards: { paper_talisman: 1 } });
  const { shown, carried, near, next } = needsOf(game);
  expect(shown).toEqual(['common', 'crypt']);
  expect(carried).toEqual(expect.arrayContaining(['heroes/base', 'cards/paper_talisman', 'relics/white_tiger_charm']));
  expect(carried.filter((pack) => pack.startsWith('cards/')).length).toBeLessThan(10);
  expect(near).toEqual(expect.arrayContaining(['actors/kobold', 'actors/slime_elite']));
  expect([...shown, ...carried, ...near]).not.toContain('actors/orc');
  expect([...shown, ...carried, ...near]).not.toContain('actors/king_slime');
  expect(next).toEqual([]);
});

test('the deck is loaded without being waited for, until a duel shows it', () => {
  const game = scenario('horde-door');
  const deck = game.sim.world.run.build.deck.map(({ id }) => `cards/${id}`);
  expect(needsOf(game).near).toEqual(expect.arrayContaining(deck));
  expect(needsOf(game).carried).not.toContain(deck[0]);
  const duel = atTable();
  const hand = duel.sim.world.run.duel.hand.map(({ id }) => `cards/${id}`);
  expect(needsOf(duel).carried).toEqual(expect.arrayContaining(hand));
});

test('a monster that is far off is loaded without being waited for', () => {
  const game = scenario('bench-room');
  const ogre = game.sim.world.place.monsters.find(({ kind }) => kind === 'ogre');
  ogre.body.x += 3000;
  expect(needsOf(game).shown).not.toContain('actors/ogre');
  expect(needsOf(game).near).toContain('actors/ogre');
});

test('a monster in sight is waited for', () => {
  const game = scenario('bench-room');
  const kinds = game.sim.world.place.monsters.map(({ kind }) => `actors/${kind}`);
  expect(kinds.length).toBeGreaterThan(0);
  expect(needsOf(game).shown).toEqual(expect.arrayContaining(kinds));
});

test('the boss, the next region and home are sent for when the boss’s room is next door', () => {
  const game = scenario('horde-door', { rooms: undefined, at: undefined });
  const { map, roomStates } = game.sim.world.place;
  roomStates[map.rooms.find(({ kind }) => kind === 'boss').id].sight = 'known';
  const { near, next } = needsOf(game);
  expect(near).toContain('actors/king_slime');
  expect(next).toEqual(['warrens', 'village', 'wilds']);
});

test('the village borrows from the Wilds, has its people, and looks ahead to the first act', () => {
  const { shown, carried, next } = needsIn('village');
  expect(shown.toSorted()).toEqual(['common', 'common-extras', 'village', 'wilds']);
  expect(carried).toEqual(expect.arrayContaining(content.village.people.map(({ id }) => `actors/${id}`)));
  expect(next).toContain('crypt');
});

test('a reach and its beasts are made ready before they are in sight, and a reach is let go when it is far behind', () => {
  const { shown, near } = needsIn('show-marsh', { metres: 155 });
  expect(regionsOf(shown)).toEqual(['wilds', 'wilds/marsh']);
  expect(near).toEqual(expect.arrayContaining(['wilds/maples', 'actors/kobold']));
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
