import { describe, expect, test } from 'vitest';
import { newGame, scenario, tuned } from '../../../../tools/testing/index.ts';
import { isFighting, worldSchema } from '../../../entities/index.ts';
import { peopleWithNews, villagers } from '../../queries/index.ts';

/** A pack of these lines, by speaker, with words for each. */
function saying(speakers, more = {}) {
  const files = Object.entries(speakers).map(([speaker, lines]) => [`lines/${speaker}.json`, lines]);
  const wordsOf = (lines) => Object.fromEntries(Object.keys(lines).map((key) => [key, 'Words.']));
  const line = Object.fromEntries(Object.entries(speakers).map(([speaker, lines]) => [speaker, wordsOf(lines)]));
  return { ...Object.fromEntries(files), 'strings/en/later/lines.json': { line }, ...more };
}

const heardIn = (game) => game.events('lineSpoken').map(({ line }) => line);
const inVillage = (speakers, more = {}) => scenario('village', {}, saying(speakers, more));
const talk = (game, person = 'rica') => game.send({ type: 'talk', person });
const DIED = [{ fact: 'lastOutcome', is: 'died' }];

function die(game, start = { type: 'startRun', seed: 'a' }) {
  expect([start, { type: 'giveUp' }, { type: 'dismissResult' }].map((each) => game.send(each))).toEqual([
    null,
    null,
    null,
  ]);
}

/** What Rica says after each of so many deaths. */
function overRuns(game, runs) {
  return Array.from({ length: runs }, () => {
    const before = heardIn(game).length;
    die(game);
    talk(game);
    return heardIn(game).slice(before).join();
  });
}

test('story comes first, then by priority and the order written, one say between two runs', () => {
  const never = [{ fact: 'bank', atMost: 0 }];
  const game = inVillage({
    rica: {
      idle: {},
      unfit: { priority: 'story', when: never },
      second: { priority: 'story', after: ['rica.first'] },
      news: { priority: 'news', when: DIED },
      first: { priority: 'story' },
      idler: {},
    },
  });
  expect(overRuns(game, 6)).toEqual(['rica.first', 'rica.second', 'rica.news', 'rica.idle', 'rica.idler', '']);
  expect(game.events('lineSpoken')[0]).toMatchObject({ speaker: 'rica' });
});

test('a line comes again only when the rest are used and it has rested, and story and once never do', () => {
  const game = inVillage(
    { rica: { tale: { priority: 'story' }, single: { once: true }, a: {}, b: {} } },
    { 'rules/lines.json': { restsFor: 2 } },
  );
  const said = ['tale', 'single', 'a', 'b', '', 'a', 'b', ''];
  expect(overRuns(game, 8)).toEqual(said.map((key) => key && `rica.${key}`));
});

test('a villager with something new shows it, and speaks to a hero who stops and not to one who runs past', () => {
  const game = inVillage({ rica: { a: {}, b: {} } });
  const rica = villagers(game.sim).find(({ id }) => id === 'rica');
  game.standAt({ x: rica.x - 200, y: rica.y });
  game.press('right');
  game.until(() => game.body.x > rica.x + 200);
  game.release('right');
  expect([heardIn(game), peopleWithNews(game.sim)]).toEqual([[], ['rica']]);
  game.standAt(rica);
  game.wait(1000);
  expect([talk(game), talk(game, 'nobody')]).toEqual([null, 'noSuchTarget']);
  expect([heardIn(game), peopleWithNews(game.sim)]).toEqual([['rica.a'], []]);
});

test('after a trip to the Wilds there is news, and small talk keeps', () => {
  const lines = saying({ rica: { idle: {} }, smith: { back: { priority: 'news' } } });
  const game = scenario('wilds', { metres: 60 }, lines);
  game.send({ type: 'giveUp' });
  game.send({ type: 'dismissResult' });
  expect(peopleWithNews(game.sim)).toEqual(['smith']);
  die(game);
  expect(peopleWithNews(game.sim)).toEqual(['rica', 'smith']);
});

test('a homecoming is greeted, and replies follow while their conditions hold', () => {
  const game = inVillage({
    innkeeper: { woke: { on: 'return', when: DIED, next: 'guard.too' } },
    guard: { too: { on: 'reply', next: 'smith.no' } },
    smith: { no: { on: 'reply', when: [{ fact: 'heroes', atLeast: 2 }] } },
  });
  die(game);
  expect(heardIn(game)).toEqual(['innkeeper.woke', 'guard.too']);
});

test('a boss speaks at its entrance and its fall, but not to a guest', () => {
  const lines = saying({ king_slime: { hello: { on: 'entrance' }, ouch: { on: 'fall' } } });
  const heard = [false, true].map((guest) => {
    const game = scenario('boss-king_slime', { guest }, lines);
    game.until(() => game.events('bossAppeared').length > 0);
    game.until(() => {
      for (const monster of game.place.monsters.filter(isFighting)) game.wound(monster, 100);
      return game.screen === 'duel';
    });
    game.win();
    return heardIn(game);
  });
  expect(heard).toEqual([['king_slime.hello', 'king_slime.ouch'], []]);
});

test.each([
  { type: 'startDaily', date: '2027-03-09' },
  { type: 'startRun', seed: 'typed', isShared: true },
])('a run that does not count neither says nor renews anything: %j', (start) => {
  const game = inVillage({ innkeeper: { woke: { on: 'return' } }, rica: { a: {}, b: {} } });
  talk(game);
  const before = structuredClone(game.world.home.record.talk);
  die(game, start);
  talk(game);
  expect([heardIn(game), game.world.home.record.talk]).toEqual([['rica.a'], before]);
});

test('nobody asks one hero about the run of another', () => {
  const game = inVillage({ rica: { sorry: { when: DIED } } });
  const { id } = game.hero;
  die(game);
  game.send({ type: 'rollHero', class: 'monk', gender: 'f', race: 'elf' });
  game.send({ type: 'createHero', name: 'Other' });
  expect([game.hero.name, peopleWithNews(game.sim)]).toEqual(['Other', []]);
  game.send({ type: 'selectHero', id });
  expect(peopleWithNews(game.sim)).toEqual(['rica']);
});

test('a save from before there were lines has heard none', () => {
  const world = structuredClone(newGame().world);
  delete world.home.record.talk;
  expect(worldSchema.parse(world).home.record.talk.heard).toEqual([]);
});

describe('a faulty line is named with its cause', () => {
  test.each([
    [{ nobody: { a: {} } }, 'there is no person or boss "nobody"'],
    [{ rica: { a: { on: 'fall' } } }, '"rica" speaks only on: talk, return, reply'],
    [{ rica: { a: { after: ['rica.b'] } } }, 'rica.b'],
    [{ rica: { a: { next: 'rica.b' }, b: {} } }, 'must have "on": "reply"'],
    [{ rica: { a: { on: 'reply' } } }, 'no line has this reply'],
    [{ rica: { a: { after: ['rica.b'] }, b: { after: ['rica.a'] } } }, 'only be said after itself'],
    [{ rica: { a: { on: 'reply', next: 'rica.a' } } }, 'only be said after itself'],
    [{ rica: { a: { when: [{ fact: 'wears', is: 'hat' }] } } }, 'hat'],
    [{ rica: { a: { when: [{ fact: 'block', atLeast: 1 }] } } }, 'only these facts are known here'],
  ])('%j', (speakers, cause) => expect(() => tuned(saying(speakers))).toThrow(cause));

  test('no words', () => expect(() => tuned({ 'lines/rica.json': { mute: {} } })).toThrow('its words are missing'));
});
