import { describe, expect, test } from 'vitest';
import {
  content,
  dropInto,
  NO_OFFERS,
  roomsOf,
  STURDY,
  scenario,
  seconds,
  secure,
} from '../../../../tools/testing/index.ts';
import { SITES, shipped } from '../../../../tools/testing/shipped.ts';
import { actNumbered } from '../../../content/index.ts';
import { leftUntilBoss } from '../../queries/index.ts';
import { isOdd } from './oddBoxes.ts';

const within = (min, max) => (value) => value >= min && value <= max;

function walkedIn(overrides, tuning) {
  const game = scenario('horde-door', { at: { column: 42, row: 15 }, cards: {}, ...overrides }, tuning);
  game.press('right');
  game.until(() => game.place.roomId === 1 && game.place.roomStates[1].status !== 'waiting');
  game.release('right');
  return game;
}

const SIZES = [
  { act: 1, pack: [12, 18], fights: 12, credits: [18, 32], budget: 120, hordes: 8 },
  { act: 2, pack: [18, 26], fights: 18, credits: [28, 48], budget: 220, hordes: 10 },
  { act: 3, pack: [24, 34], fights: 24, credits: [42, 70], budget: 360, hordes: 12 },
  { act: 4, pack: [26, 34], fights: 3, credits: [56, 90], budget: 110, hordes: 3 },
];

describe.each(SITES)('$name', ({ site, base }) => {
  const {
    act,
    pack: [least, most],
    fights,
    credits,
    budget,
    hordes,
  } = SIZES[site.act - 1];
  const tuning = { ...base, ...NO_OFFERS };

  test('has the numbers of its size', () => {
    expect(actNumbered(shipped, act)).toMatchObject({
      pack: { min: least, max: most },
      maxFights: fights,
      creditsPerBox: { min: credits[0], max: credits[1] },
      spawnBudget: budget,
    });
  });

  test('walking in raises a pack, then bars; its death lifts them and leaves boxes; F takes the credits', () => {
    const game = walkedIn({ ...site, fights: 1 }, tuning);
    const spawned = game.events('monsterSpawned');
    expect(spawned.length).toSatisfy(within(least, most));
    expect(new Set(spawned.map(({ source }) => source))).toEqual(new Set(['room_entry']));
    expect(game.log.at(-1)).toMatchObject({ type: 'roomSealed', barriers: 2, t: spawned[0].t });
    game.hold('left', seconds(1));
    expect(game.place.roomId).toBe(1);

    const [last, ...rest] = game.place.monsters;
    game.slay(rest);
    game.wait(100);
    expect([game.place.barriers.length, game.place.boxes]).toEqual([2, []]);
    game.slay([last]);
    game.next('roomSecured', 10);
    expect([game.place.barriers, game.run.credits]).toEqual([[], 0]);

    for (const box of game.place.boxes) {
      game.standAt(box);
      game.send({ type: 'interact' });
    }
    expect(game.events('boxOpened')).toHaveLength(game.events('roomSecured')[0].boxes);
    expect(game.run.credits).toBe(game.place.boxes.reduce((sum, box) => sum + box.credits, 0));
    game.standAt({ x: game.place.map.rooms[1].bounds.x + 60, y: game.place.map.rooms[0].focus.y });
    game.hold('left', seconds(1.5));
    expect(game.place.roomId).toBe(0);
  });

  test.each([
    [least - 1, 0],
    [least, least],
  ])('with a budget of %i the pack is %i: there is no partial fight', (spawnBudget, size) => {
    const { place } = walkedIn({ ...site, spawnBudget, fights: 1 }, tuning);
    expect([place.monsters.length, place.barriers.length]).toEqual([size, size && 2]);
    expect(place.spawnBudget).toBe(spawnBudget - size);
  });

  test('the exit opens after the most fights', () => {
    const rooms = ['practice-hall', 'practice-horde', 'practice-horde', 'practice-horde', 'practice-exit'];
    const game = scenario('hall', { ...site, rooms, fights: fights - 2 }, tuning);
    const opened = roomsOf(game, 'horde').map((room) => {
      secure(game, room);
      return game.place.exitOpened;
    });
    expect([opened, game.place.fights]).toEqual([[null, 'complete', 'complete'], fights]);
  });

  test("a whole map keeps to its budget, and opens the boss's door and then the exit", () => {
    const game = scenario('explored', { ...site, explored: false, cards: {}, ...STURDY }, tuning);
    const isSealed = () => game.place.barriers.some(({ look }) => look === 'seal');
    expect(game.use('exit')).toBe('exitShut');
    const risen = () => game.events('monsterSpawned').filter(({ source }) => source === 'room_entry').length;
    const { roomStates } = game.place;
    const rooms = roomsOf(game, 'horde');
    for (const room of rooms) {
      // A twin that has gone quiet counts as secured, and its pack as spent.
      if (roomStates[room.id].forgone) continue;
      const done = rooms.filter(({ id }) => roomStates[id].status !== 'waiting').length;
      expect([isSealed(), leftUntilBoss(game.sim)]).toEqual([
        done < hordes / 2,
        Math.max(0, Math.ceil(hordes / 2) - done),
      ]);
      const [left, before] = [game.place.spawnBudget, risen()];
      secure(game, room);
      const boxes = game.place.boxes.filter((box) => box.room === room.id && !isOdd(box));
      expect(risen() - before).toSatisfy(left < least ? within(0, 0) : within(least, most));
      expect(boxes.length).toSatisfy(left < least ? within(0, 0) : within(1, 5));
      for (const box of boxes) expect(box.credits).toSatisfy(within(...credits));
    }
    const forgone = game.events('roomForgone').reduce((sum, { pack }) => sum + pack, 0);
    expect(game.place.spawnBudget).toBe(budget - risen() - forgone);
    expect(game.place.spawnBudget).toBeGreaterThanOrEqual(0);
    expect(game.events('bossDoorOpened')).toHaveLength(1);
    expect(game.events('exitOpened')).toMatchObject([{ reason: 'complete' }]);
    expect(game.now).toBeLessThan(actNumbered(game.sim.content, act).timeLimitMs);
    dropInto(game, roomsOf(game, 'boss')[0]);
    expect(game.events('bossAppeared')).toHaveLength(1);
  });
});

test('the largest pack against every active at level 5 leaves nothing piling up', () => {
  const cards = Object.fromEntries(content.actives.ids().map((id) => [id, 5]));
  const tuning = { 'acts.json': { ogre_stronghold: { pack: { min: 34 } } } };
  const game = scenario('horde-fight', { act: 3, cards, ...STURDY }, tuning);
  game.next('roomSealed');
  const { place } = game;
  for (const monster of place.monsters) Object.assign(monster, { health: 9999, maxHealth: 9999 });
  const aloft = game.watch(seconds(20), () => {
    // To and fro, so that a trail burns too.
    game.press(game.now % 2000 < 1000 ? 'left' : 'right');
    return place.conjured.length + place.hazards.length + place.pickups.length;
  });
  const eventsByTick = new Map();
  for (const { t } of game.log) eventsByTick.set(t, (eventsByTick.get(t) ?? 0) + 1);
  expect(place.monsters).toHaveLength(34);
  expect(game.events('monsterHurt').map(({ by }) => by)).toEqual(expect.arrayContaining(content.actives.ids()));
  expect(Math.max(...aloft)).toBeLessThan(2 * 34);
  expect(Math.max(...eventsByTick.values())).toBeLessThan(4 * 34);
});
