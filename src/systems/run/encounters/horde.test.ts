import { describe, expect, test } from 'vitest';
import {
  atDoor,
  content,
  DUMMIES,
  monsterAt,
  scenario,
  seconds,
  seeds,
  stepIn,
} from '../../../../tools/testing/index.ts';
import { SIDES } from '../../../content/index.ts';
import { boxOnFeet, contains, distance, inflate, overlaps } from '../../../rules/geometry.ts';
import { px } from '../../../rules/units.ts';
import { Terrain } from '../../index.ts';

const { bodyPx } = content.rules.movement;

function entered(overrides, tuning) {
  const game = scenario('horde-door', { at: { column: 42, row: 15 }, ...overrides }, tuning);
  game.press('right');
  game.until(() => game.place.roomId === 1 && game.place.roomStates[1].status !== 'waiting');
  game.release('right');
  return game;
}

describe.each(SIDES)('from the %s', (side) => {
  test('the room seals once the hero is 48 px inside, clear of the barriers, and holds the hero in', () => {
    const game = atDoor('practice-horde', side);
    const [{ bounds }] = game.place.map.rooms;
    const isInside = ({ body }, insetPx) =>
      contains(inflate(bounds, -insetPx), { x: body.x, y: body.y - bodyPx.h / 2 });
    stepIn(game, side);
    expect([isInside(game, 48), isInside(game, 64)]).toEqual([true, false]);
    expect(game.events('roomSealed')).toMatchObject([{ room: 0, barriers: 4 }]);
    expect(game.place.barriers.filter(({ rect }) => overlaps(rect, boxOnFeet(game.body, bodyPx)))).toEqual([]);
    game.press({ left: 'left', right: 'right', top: 'jump', bottom: 'down' }[side]);
    expect(game.watch(seconds(1.5), () => isInside(game, px(1)))).not.toContain(false);
  });
});

test.each([
  [47, 0],
  [48, 1],
])('a hero %i px inside sets off %i fights', (insidePx, fights) => {
  const game = scenario('horde-door');
  game.body.x = game.place.map.rooms[1].bounds.x + insidePx;
  game.wait(100);
  expect(game.events('roomSealed')).toHaveLength(fights);
});

test('the start and the exit are never a fight', () => {
  const game = scenario('hall', { rooms: ['practice-hall', 'practice-exit'], at: { column: 42, row: 15 } });
  game.hold('right', seconds(2));
  expect(game.events('roomEntered').map(({ kind }) => kind)).toEqual(['start', 'exit']);
  expect(game.events('monsterSpawned')).toEqual([]);
});

test('the first fight is twelve level-1 monsters, all placed in the tick before the barriers close', () => {
  const game = entered();
  const { t } = game.events('roomSealed')[0];
  expect(game.log.filter((event) => event.t === t).map(({ type }) => type)).toEqual([
    ...Array(12).fill('monsterSpawned'),
    'roomSealed',
  ]);
  expect(game.place.monsters).toMatchObject(Array(12).fill({ level: 1, room: 1, source: 'room_entry' }));
});

test('a later pack is 12 to 18 from the budget of 120, each on its own floor tile away from the hero', () => {
  for (const seed of seeds(8)) {
    const game = entered({ seed, fights: 1 });
    const feet = game.events('monsterSpawned');
    const terrain = new Terrain(game.place.map, game.place.barriers);
    expect(feet.length).toSatisfy((size) => size >= 12 && size <= 18);
    expect(game.place.spawnBudget).toBe(120 - feet.length);
    expect(new Set(feet.map(({ x, y }) => `${x} ${y}`)).size).toBe(feet.length);
    for (const at of feet) {
      expect(distance(at, game.body)).toBeGreaterThanOrEqual(px(content.rules.encounters.spawnClearance));
      expect([terrain.floorBelow(at).y, terrain.blocks(at.x, at.y, bodyPx)]).toEqual([at.y, false]);
    }
  }
});

test('a rising pack neither attacks nor can be hurt', () => {
  const game = scenario('horde-fight');
  game.next('roomSealed');
  game.hold('right', content.rules.monsters.riseMs - 20);
  expect([...game.events('windupStarted'), ...game.events('monsterHurt')]).toEqual([]);
});

test('a pack is capped by the budget left', () => {
  const game = entered({ spawnBudget: 12, fights: 1 });
  expect([game.place.monsters.length, game.place.spawnBudget]).toEqual([12, 0]);
});

test.each([
  ['budget', { spawnBudget: 11 }, {}],
  ['floor', {}, { 'rules/encounters.json': { spawnClearance: 27 } }],
])('there is no fight at all when the %s is short of the smallest pack', (_, overrides, tuning) => {
  const game = entered(overrides, tuning);
  game.hold('right', seconds(1));
  expect(game.place).toMatchObject({ monsters: [], barriers: [], boxes: [], fights: 0 });
  expect(game.place.spawnBudget).toBe(overrides.spawnBudget ?? 120);
  expect(game.place.roomStates[1].status).toBe('quiet');
});

test('the room is secured by the death of its own last monster, and of no other', () => {
  const game = entered({ monsters: [monsterAt('slime', 10), monsterAt('slime', 12)] }, DUMMIES);
  const [stranger, survivor, last, ...rest] = game.place.monsters;
  game.slay([stranger, ...rest]);
  game.wait(100);
  expect(game.place.barriers).toHaveLength(2);
  game.slay([last]);
  game.next('roomSecured', 10);
  expect([game.place.barriers, survivor.state]).toEqual([[], 'idle']);
});

test('a secured room lets the hero out and never seals again', () => {
  const game = entered({}, { 'rules/growth.json': { lantern: { firstEmbers: 999 } } });
  game.slay();
  game.hold('left', seconds(1.5));
  expect(game.place.roomId).toBe(0);
  game.hold('right', seconds(2));
  expect([game.place.roomId, game.events('roomSealed').length]).toEqual([1, 1]);
});
