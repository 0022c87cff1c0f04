import { expect, test } from 'vitest';
import { content, scenario, seeds } from '../../../../tools/testing/index.ts';
import { distance } from '../../../rules/geometry.ts';
import { px } from '../../../rules/units.ts';
import { Terrain } from '../../index.ts';
import { usableInReach } from '../../queries/index.ts';

const rules = content.rules.encounters.boxes;
const NO_LUCK = { 'rules/encounters.json': { boxes: { luck: 0 } } };

function secured(overrides, tuning) {
  const game = scenario('horde-fight', overrides, tuning);
  game.next('roomSealed');
  game.slay();
  game.next('roomSecured');
  return game;
}

test('a middling room leaves 3 boxes, give or take one, in three looks, of 18 to 32 credits, on clear floor', () => {
  const games = seeds(30).map((seed) => secured({ seed }));
  expect(new Set(games.map((game) => game.events('roomSecured')[0].boxes))).toEqual(new Set([2, 3, 4]));
  const looks = games.flatMap(({ place }) => place.boxes.map(({ look }) => look));
  expect(new Set(looks)).toEqual(new Set(['safe', 'supply_crate', 'terminal']));
  for (const game of games) {
    expect(game.place.boxes).toHaveLength(game.events('roomSecured')[0].boxes);
    for (const box of game.place.boxes) {
      expect(box.credits).toSatisfy((credits) => credits >= 18 && credits <= 32);
      expect(new Terrain(game.place.map).floorBelow(box).y).toBe(box.y);
      expect(distance(box, game.body)).toBeLessThan(px(8));
    }
  }
});

test.each([
  ['smallest', 0, 1],
  ['largest', 1, 5],
])('the %s horde room, number %i, leaves %i before luck', (_, room, boxes) => {
  const rooms = ['practice-horde', 'practice-horde-wide'];
  expect(secured({ rooms, at: { room, column: 15, row: 15 } }, NO_LUCK).place.boxes).toHaveLength(boxes);
});

test('credits are carried only once F has opened the boxes in reach, and each opens once', () => {
  const game = secured({ credits: 0 }, NO_LUCK);
  game.wait(100);
  expect(game.run.credits).toBe(0);
  const near = game.place.boxes.filter((box) => distance(box, game.body) <= px(rules.reach));
  expect(usableInReach(game.sim)).toMatchObject({ kind: 'boxes', ready: true });
  expect(game.send({ type: 'interact' })).toBeNull();
  expect(game.place.boxes.filter(({ opened }) => opened)).toEqual(near);
  expect(near.length).toBeLessThan(game.place.boxes.length);
  expect(game.send({ type: 'interact' })).toBe('nothingInReach');
  expect(game.run.credits).toBe(near.reduce((sum, { credits }) => sum + credits, 0));
  expect(game.world.home.bank).toBe(0);
});
