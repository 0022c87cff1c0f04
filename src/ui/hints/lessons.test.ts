import { expect, test } from 'vitest';
import { finishRing } from '../../../tools/testing/bell.ts';
import { scenario } from '../../../tools/testing/index.ts';
import { SHIPPED } from '../../../tools/testing/shipped.ts';
import { Viewport } from '../../app/view/viewport.ts';
import { coversFight } from './cover.ts';
import { LESSONS, lessonFor } from './lessons.ts';
import { HINT_MS, Teacher } from './teacher.ts';

function allBut(...lessons) {
  return LESSONS.filter((lesson) => !lessons.includes(lesson));
}

function sealedIn(overrides = {}) {
  const game = scenario('hints-first-room', overrides);
  game.press('right');
  game.next('roomSealed');
  game.release('right');
  return game;
}

function pupil(game, learnt = []) {
  const teacher = new Teacher({ learnt: () => learnt, remember: (lesson) => learnt.push(lesson) });
  function pass(ms) {
    game.watch(ms, () => teacher.watch(game.sim, 10));
    return teacher.lesson;
  }
  return { teacher, learnt, pass };
}

test('a quiet room needs only running and jumping, and the village running and its own line', () => {
  const { sim } = scenario('hints-first-room');
  expect([[], ['move'], ['move', 'jump']].map((learnt) => lessonFor(sim, learnt))).toEqual(['move', 'jump', null]);
  const village = scenario('village').sim;
  expect([[], ['move'], ['move', 'village']].map((learnt) => lessonFor(village, learnt))).toEqual([
    'move',
    'village',
    null,
  ]);
});

test('a fight tells of the cards once there is something to strike, and then of its boxes', () => {
  const game = sealedIn();
  expect(lessonFor(game.sim, allBut('cards', 'boxes'))).toBeNull();
  game.next('packRisen');
  expect(lessonFor(game.sim, [])).toBe('cards');
  game.slay();
  game.until(() => game.events('roomSecured').length > 0);
  expect(lessonFor(game.sim, ['cards', 'dodge', 'lives'])).toBe('boxes');
});

test('the two lives are told of at the first wound', () => {
  const game = scenario('last-quarter', { quarters: 12 });
  expect(lessonFor(game.sim, allBut('lives'))).toBeNull();
  game.next('heroHurt');
  expect(lessonFor(game.sim, allBut('lives'))).toBe('lives');
  // Another hint may have been up at that moment.
  game.place.avatar.invulnerable = null;
  expect(lessonFor(game.sim, allBut('lives'))).toBe('lives');
});

test('the bell is told of once it has someone to call, then its turn, and then its echo', () => {
  const game = scenario('e2e-ring');
  game.next('packRisen');
  game.standAt(game.place.monsters[0].body);
  expect(lessonFor(game.sim, [])).toBe('ring');
  expect(lessonFor(game.sim, allBut('echo'))).toBeNull();
  game.ring();
  game.until(() => game.duel.phase === 'hero');
  expect(lessonFor(game.sim, [])).toBe('turn');
  for (const { uid } of game.duel.hand.slice(0, 2)) game.send({ type: 'playCard', uid });
  finishRing(game);
  expect(lessonFor(game.sim, [])).toBe('echo');
});

test('a full bell interrupts a hint, which comes back if it had not been read', () => {
  const game = sealedIn({ cards: {} });
  game.next('packRisen');
  game.standAt(game.place.monsters[0].body);
  const { pass, learnt } = pupil(game);
  expect(pass(100)).toBe('cards');
  game.run.bell.charge = 1;
  expect([pass(100), learnt]).toEqual(['ring', []]);
});

test('the very first fight tells of the cards and of dodging, and of nothing else', () => {
  const game = sealedIn({ cards: {} });
  game.run.bell.lessonTicks = 0;
  game.next('packRisen');
  const known = ['move', 'jump'];
  expect([[], ['cards'], ['cards', 'dodge']].map((learnt) => lessonFor(game.sim, [...known, ...learnt]))).toEqual([
    'cards',
    'dodge',
    null,
  ]);
});

test('masks are told of when a boss is first met', () => {
  const game = scenario('hints-boss');
  game.until(() => lessonFor(game.sim, []) === 'masks');
  expect(game.events('bossAppeared')).toHaveLength(1);
});

test('a duel tells of intents on the first turn, and then of the lives', () => {
  const game = scenario('hints-duel');
  game.until(() => game.screen === 'duel');
  expect(lessonFor(game.sim, [])).toBeNull();
  game.until(() => game.duel.phase === 'hero');
  expect([[], ['intents']].map((learnt) => lessonFor(game.sim, learnt))).toEqual(['intents', 'lives']);
});

test('a rule is told of at its door, and a secret once it has been heard', () => {
  const at = { room: 0, column: 4, row: 15 };
  const [ruled, plain] = [scenario('rule-circle', { at }), scenario('rule-circle', { at, roomRules: [] })];
  for (const game of [ruled, plain]) {
    game.press('right');
    game.until(() => game.place.encounter !== null || lessonFor(game.sim, allBut('roomRule')) !== null);
  }
  expect([ruled, plain].map(({ sim }) => lessonFor(sim, allBut('roomRule')))).toEqual(['roomRule', null]);

  const secret = { effects: [{ kind: 'gold' }], waitMs: 9000, reach: 1.2, heardWithin: 8 };
  const game = scenario('explored', {}, { 'acts.json': { old_crypt: { secret } } });
  expect(lessonFor(game.sim, allBut('secret'))).toBeNull();
  game.standAt(game.place.secret ?? game.body);
  game.wait(2000);
  expect(lessonFor(game.sim, allBut('secret'))).toBe('secret');
});

test('going home is told of when the gate opens', () => {
  const game = scenario('exit');
  game.until(() => game.place.exitOpened);
  expect(lessonFor(game.sim, [])).toBe('home');
  expect(lessonFor(sealedIn().sim, allBut('home'))).toBeNull();
});

test('what can wait is put off until a boss has been met', () => {
  const told = [[], ['king_slime']].map((known) => {
    const game = scenario('exit', { guest: false, story: { known } }, SHIPPED);
    game.until(() => game.place.exitOpened);
    return lessonFor(game.sim, allBut('home'));
  });
  expect(told).toEqual([null, 'home']);
});

test('the clock is told of as the first act that shows it begins', () => {
  const told = ['story-opening', 'hints-clock'].map((name) => lessonFor(scenario(name).sim, allBut('clock')));
  expect(told).toEqual([null, 'clock']);
});

test('dropping is told of on a platform, and not on solid ground', () => {
  expect(lessonFor(scenario('hints-first-room').sim, allBut('drop'))).toBeNull();
  const game = scenario('hints-platform');
  game.until(() => game.body.grounded);
  expect(lessonFor(game.sim, allBut('drop'))).toBe('drop');
});

test('the map is told of once there are rooms to warp between', () => {
  expect(lessonFor(scenario('hints-first-room').sim, allBut('map'))).toBeNull();
  expect(lessonFor(scenario('hints-platform').sim, allBut('map'))).toBe('map');
});

test('a control is shown until it is used, however long that takes', () => {
  const game = scenario('hints-first-room');
  const { pass, learnt } = pupil(game);
  expect(pass(3 * HINT_MS.read)).toBe('move');
  game.press('left');
  expect(pass(100)).toBe('jump');
  game.press('jump');
  expect([pass(100), pass(HINT_MS.glanced), learnt]).toEqual(['jump', null, ['move', 'jump']]);
});

test('a hint is not pushed aside before it is read, and does not come back', () => {
  const game = sealedIn({ cards: {} });
  game.next('packRisen');
  const { pass, learnt } = pupil(game);
  expect([pass(HINT_MS.brief - 100), pass(200) === 'cards', learnt]).toEqual(['cards', false, ['cards']]);
});

test('a hint that could not be read is not counted as seen', () => {
  const game = sealedIn();
  const { teacher, learnt } = pupil(game);
  game.watch(HINT_MS.read, () => teacher.watch(game.sim, 0));
  expect(learnt).toEqual([]);
});

test('a hint whose chance goes by while it is hidden is kept for the next', () => {
  const game = scenario('hints-platform');
  const { teacher, learnt } = pupil(game, allBut('map'));
  teacher.watch(game.sim, 0);
  expect(teacher.lesson).toBe('map');
  teacher.watch(sealedIn().sim, 0);
  expect([teacher.lesson, learnt]).toEqual([null, allBut('map')]);
});

test('a hint knows when a fighter is under it', () => {
  const game = scenario('hints-first-room');
  const viewport = new Viewport();
  viewport.centre = game.body;
  const covers = (y) => coversFight({ ...game.sim, viewport }, { x: 300, y, w: 360, h: 22 });
  expect([covers(250), covers(460)]).toEqual([true, false]);
});

test('a hint stays over a monster until that attacks', () => {
  const game = sealedIn({ cards: {} });
  game.next('packRisen');
  const viewport = new Viewport();
  const covers = ({ body }) => {
    viewport.centre = body;
    const place = { ...game.place, avatar: { body: { x: 0, y: 0 } }, hazards: [] };
    return coversFight({ ...game.sim, world: { place }, viewport }, { x: 470, y: 255, w: 20, h: 10 });
  };
  expect(game.place.monsters.some(covers)).toBe(false);
  game.until(() => game.place.monsters.some(({ attack }) => attack));
  expect(covers(game.place.monsters.find(({ attack }) => attack))).toBe(true);
});

test('looking for a lesson keeps the terrain that it works out', () => {
  const { content, world } = sealedIn().sim;
  const caches = new Map();
  lessonFor({ content, world, caches }, allBut('tide'));
  expect(caches.size).toBeGreaterThan(0);
});
