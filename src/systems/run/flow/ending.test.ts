import { expect, test } from 'vitest';
import { content, newGame, scenario, seconds } from '../../../../tools/testing/index.ts';
import { heroStats, usableInReach } from '../../queries/index.ts';

function extracted(overrides) {
  const game = scenario('exit', overrides);
  game.wait(10);
  game.send({ type: 'interact' });
  return game;
}

test('Play gives a new player the ready-made hero, with the Paper Talisman, in the start room', () => {
  const game = newGame();
  game.send({ type: 'startRun', seed: 'first' });
  expect(game.screen).toBe('play');
  expect(game.run.build.actives).toMatchObject([{ id: 'paper_talisman', level: 1 }]);
  expect(game.events('actStarted')).toMatchObject([{ act: 1, depth: 1 }]);
  expect(game.events('roomEntered')).toMatchObject([{ kind: 'start' }]);
});

test('a shut exit says so', () => {
  const game = scenario('exit', { rooms: ['practice-exit', 'practice-horde'] });
  game.wait(10);
  expect(usableInReach(game.sim)).toMatchObject({ kind: 'exit', ready: false });
  expect(game.send({ type: 'interact' })).toBe('exitShut');
});

test.each([1, 2])('walking out on Night %i banks the carried credits', (night) => {
  const game = extracted({ night, credits: 180 });
  const banked = 180 * content.nights[night - 1].bankMultiplier;
  expect(game.events('runEnded')).toMatchObject([{ outcome: 'extracted', banked }]);
  expect([game.world.home.bank, game.screen]).toEqual([banked, 'result']);
});

test('the result goes on by itself after 4 s', () => {
  const game = extracted();
  expect(game.until(() => game.screen === 'title')).toBe(seconds(4));
  expect(game.world).toMatchObject({ run: null, place: null, home: { bank: 180 } });
});

test('death takes at most 1.5 s, keeps a third of the credits, and its result lasts 4 s too', () => {
  const game = scenario('last-quarter', { credits: 91 });
  const died = game.next('heroDied');
  const { x } = game.body;
  game.press('right');
  const ended = game.next('runEnded');
  expect(ended.t - died.t).toBeLessThanOrEqual(seconds(1.5));
  expect(ended).toMatchObject({ outcome: 'died', banked: 30 });
  expect([game.body.x, game.run.ending.cause]).toEqual([x, { kind: 'monster', monster: 'goblin' }]);
  expect(game.next('runClosed').t - ended.t).toBe(seconds(4));
  expect(game.events('heroDied')).toHaveLength(1);
});

test('giving up is a death, and banks once', () => {
  const game = scenario('hall', { credits: 90 });
  game.send({ type: 'giveUp' });
  expect(game.send({ type: 'giveUp' })).toBe('notNow');
  game.send({ type: 'dismissResult' });
  expect([game.world.home.bank, game.screen]).toEqual([30, 'title']);
});

test("Again starts afresh with the same hero, and the old result's timer does not end the new run", () => {
  const game = extracted({ spirit: 3, quarters: 1, cards: { shaman_fan: 4, ginseng: 2 }, techniques: ['Brandish'] });
  game.send({ type: 'startRun', seed: 'again' });
  game.wait(seconds(5));
  expect(game.run).toMatchObject({ credits: 0, quarters: 4, maxQuarters: 4, ending: null });
  expect(game.run.build).toMatchObject({ actives: [{ id: 'paper_talisman' }], passives: [], relics: [] });
  expect(game.run.build.deck).toHaveLength(9);
  expect(game.world.home.heroes).toMatchObject([{ spirit: heroStats(game.sim).maxSpirit }]);
});
