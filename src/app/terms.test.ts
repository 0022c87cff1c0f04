import { expect, test } from 'vitest';
import { shipped as content } from '../../tools/testing/shipped.ts';
import { TestGame } from '../../tools/testing/testGame.ts';
import { createWorld } from '../entities/index.ts';
import { createSim } from '../systems/index.ts';
import { originOf } from './guestLink.ts';
import { linkTo, readSeed, startOf } from './seeds.ts';
import { termsOf } from './terms.ts';

const PAGE = 'https://example.test/';

function playerWith(deeds) {
  const game = new TestGame(createSim(content, createWorld({ seed: 'own', guest: false })));
  game.world.home.hasDescended = true;
  for (const deed of deeds) game.world.home.record.counts[`deedsDone:${deed}`] = 1;
  return game;
}

test.each([0, 1, 7, 72, 73])('the link of a player with %i deeds gives a guest and a veteran that very run', (done) => {
  const own = playerWith(content.deeds.ids().slice(0, done));
  own.world.home.bound.push('crow');
  own.send({ type: 'startRun', seed: 'moon', vows: ['alms', 'cracked_bell'], familiar: 'crow' });
  const link = linkTo(content, PAGE, termsOf(content, own.run));
  expect(link).toMatch(/&route=\w+(&locked=\w{1,19})?&vows=cracked_bell,alms&familiar=crow&novelty=\w+$/);
  for (const other of [new TestGame(createSim(content)), playerWith(content.deeds.ids())]) {
    other.send(startOf(readSeed(content, link)));
    // The story is only the first player’s.
    expect([other.run, other.place.map]).toEqual([{ ...own.run, story: undefined }, own.place.map]);
  }
});

test('links that differ only in what they carry are different links to a guest’s save', () => {
  const origins = [{}, { locked: 'f' }, { vows: 'alms' }].map((carried) => originOf('a', 1, [], carried));
  expect(new Set(origins).size).toBe(3);
});
