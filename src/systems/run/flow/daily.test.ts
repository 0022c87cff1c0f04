import { expect, test } from 'vitest';
import { content, newGame, scenario } from '../../../../tools/testing/index.ts';
import { dailyHero } from './daily.ts';

const START = { type: 'startDaily', date: '2027-03-09' };

test('every player gets the same hero, map and dice, whatever they have played', () => {
  const [guest, veteran] = [newGame(), scenario('village', { hero: { level: 9 }, bank: 500 })];
  const starts = [guest, veteran].map((game) => {
    game.send(START);
    return { hero: { ...game.hero, id: 0 }, map: game.place.map, run: { ...game.run, daily: game.run.daily.date } };
  });
  expect(starts[1]).toEqual(starts[0]);
  expect(guest.hero).toMatchObject(dailyHero(content, START.date));
});

test('a month of days has many classes', () => {
  const days = Array.from({ length: 30 }, (_, day) => `2027-04-${String(day + 1).padStart(2, '0')}`);
  expect(new Set(days.map((date) => dailyHero(content, date).class)).size).toBeGreaterThan(8);
});

test('the hero is handed back, the player’s own is untouched, and the credits stay', () => {
  const game = scenario('village', { hero: { level: 9 }, bank: 500 });
  const heroes = structuredClone(game.world.home.heroes);
  for (let tries = 0; tries < 2; tries++) {
    game.send(START);
    game.run.credits = 30;
    game.send({ type: 'giveUp' });
  }
  game.send({ type: 'dismissResult' });
  expect(game.world.home).toMatchObject({ heroes, heroId: heroes[0].id, bank: 520 });
  expect(game.screen).toBe('play');
});

test('a player with no hero goes back to the title', () => {
  const game = newGame();
  game.world.home.guest = false;
  game.send(START);
  game.send({ type: 'giveUp' });
  game.send({ type: 'dismissResult' });
  expect([game.screen, game.world.home.heroes]).toEqual(['title', []]);
});

test('it is refused in a run, and for what is no date', () => {
  const game = newGame();
  game.send({ ...START, date: 'today' });
  game.send(START);
  game.send(START);
  expect(game.events('commandRefused').map(({ reason }) => reason)).toEqual(['noSuchChoice', 'notNow']);
});
