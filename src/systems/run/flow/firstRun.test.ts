import { expect, test } from 'vitest';
import { finishRing, ringForHand } from '../../../../tools/testing/bell.ts';
import { expectSameFuture, seconds, seeds } from '../../../../tools/testing/index.ts';
import { shipped } from '../../../../tools/testing/shipped.ts';
import { TestGame } from '../../../../tools/testing/testGame.ts';
import { createPilot } from '../../../bots/index.ts';
import { createWorld } from '../../../entities/index.ts';
import { createSim, hashRun, restore, runOnly } from '../../index.ts';
import { bellOf } from '../../queries/index.ts';

function started(seed, guest = false, command = { type: 'startRun', seed }) {
  const game = new TestGame(createSim(shipped, createWorld({ seed, guest })));
  game.send(command);
  return game;
}

/** A bot walks to the first fight, and then lets go of everything. */
function inFirstFight(seed) {
  const game = started(seed);
  const pilot = createPilot(shipped, 'careless', seed);
  game.until(() => {
    for (const command of pilot(game.world)) game.send(command);
    return game.place.encounter;
  });
  for (const key of ['right', 'jump', 'down']) game.release(key);
  return game;
}

test.each(seeds(12))('a new player who never dodges, and is slow to ring, holds cards within 60 s: %s', (seed) => {
  const game = inFirstFight(seed);
  game.next('bellFilled', seconds(15));
  game.wait(seconds(5));
  game.until(() => bellOf(game.sim).canRing, seconds(5));
  ringForHand(game);
  expect(game.now).toBeLessThan(seconds(60));
});

test('a blow that is on its way to a hero with one quarter left is called off', () => {
  const game = inFirstFight('lesson');
  game.until(() => game.place.monsters.some(({ attack }) => attack));
  game.run.quarters = 1;
  game.wait(20);
  expect(game.place.monsters.filter(({ attack }) => attack)).toEqual([]);
  game.wait(seconds(5));
  expect([game.run.quarters, game.run.bell.charge]).toEqual([1, 1]);
});

test('however well the first ring goes, some of the pack is there for the echo, and the lesson is over', () => {
  const game = inFirstFight('lesson');
  game.until(() => bellOf(game.sim).canRing);
  const [{ monster: kept }] = bellOf(game.sim).calls;
  game.slay(game.place.monsters.filter(({ id }) => id !== kept.id && game.place.encounter.monsters.includes(id)));
  game.ring();
  game.banish();
  expect(game.place.encounter.monsters).toHaveLength(shipped.rules.bell.firstRun.leastLeft);
  expect(game.events('monsterSpawned').filter(({ source }) => source === 'room_entry').length).toBeLessThanOrEqual(
    shipped.acts.all()[0].pack.max,
  );
  game.wait(seconds(1));
  expect(game.run.bell).toMatchObject({ charge: 0, lessonTicks: null });
});

test('the only way on from its first fight is a duel room', () => {
  for (const seed of seeds(30)) {
    const { rooms } = started(seed).place.map;
    expect(rooms[1].doors.map(({ to }) => rooms[to].kind).toSorted()).toEqual(['duel', 'start']);
  }
});

test('a second run, a guest’s and a daily run are not arranged, and a daily run does not use the first up', () => {
  const guest = started('plain', true);
  const player = started('plain', false, { type: 'startDaily', date: '2027-03-09' });
  const lessons = [guest, player].map(({ run }) => run.bell.lessonTicks);
  for (const _ of ['first', 'second']) {
    player.send({ type: 'giveUp' });
    player.send({ type: 'startRun', seed: 'plain' });
    lessons.push(player.run.bell.lessonTicks);
  }
  expect(lessons).toEqual([null, null, 0, null]);
  expect(player.place.map).toEqual(guest.place.map);
});

test('it goes on exactly from a save, and from the run alone, as a replay holds it', () => {
  const game = inFirstFight('replayed');
  const replayed = new TestGame(restore(shipped, JSON.stringify(runOnly(game.world))));
  const playOn = (each) => {
    each.until(() => bellOf(each.sim).canRing);
    finishRing(ringForHand(each));
    each.hold('jump', seconds(2));
  };
  playOn(replayed);
  expectSameFuture(game, playOn);
  expect(hashRun(replayed.world)).toBe(hashRun(game.world));
});
