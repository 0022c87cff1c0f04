import { describe, expect, test } from 'vitest';
import { content, dropInto, NO_OFFERS, roomsOf, scenario, secure, seeds } from '../../../../tools/testing/index.ts';
import { SITES } from '../../../../tools/testing/shipped.ts';
import { actNumbered } from '../../../content/index.ts';
import { contains } from '../../../rules/geometry.ts';
import { viewOf } from '../../index.ts';
import { warpRefusal, watersOf } from '../../queries/index.ts';

function expectRefused(game, room, reason) {
  const { hash } = game;
  expect([warpRefusal(game.sim, room), game.send({ type: 'warp', room })]).toEqual([reason, reason]);
  expect(game.hash).toBe(hash);
}

describe.each(SITES)('in $name', ({ site, base }) => {
  test('warp is refused, with the reason, until the room is cleared and the fight is over', () => {
    const game = scenario('explored', { ...site, explored: false }, { ...base, ...NO_OFFERS });
    const [, first] = game.place.map.rooms;
    expectRefused(game, 0, 'alreadyThere');
    expectRefused(game, first.id, 'warpUncleared');
    expectRefused(game, roomsOf(game, 'exit')[0].id, 'noSuchChoice');
    expectRefused(game, 99, 'noSuchChoice');
    dropInto(game, first);
    expectRefused(game, 0, 'warpInFight');
    secure(game, first);
    expect([0, first.id].map((room) => game.send({ type: 'warp', room }))).toEqual([null, null]);
    expect(game.events('heroWarped').map(({ room }) => room)).toEqual([0, first.id]);
  });

  test.each(seeds(2))('every warp lands on safe floor in that room, in view, and not at a prize (%s)', (seed) => {
    const game = scenario('explored', { ...site, seed }, base);
    const open = game.place.map.rooms.filter(({ id }) => warpRefusal(game.sim, id) === null);
    expect(open.length).toBeGreaterThan(actNumbered(game.sim.content, site.act).rooms.horde);
    for (const { id, kind, focus, template } of open) {
      game.send({ type: 'warp', room: id });
      const { x, y } = game.body;
      expect(contains(viewOf(game.place), game.body)).toBe(true);
      // In water the hero floats up.
      const stays = watersOf(game.sim)?.poolAt(x, y) ? { x } : { x, y };
      game.wait(content.rules.devices.log.periodMs);
      expect([game.place.roomId, game.body, game.events('heroHurt')], template).toMatchObject([id, stays, []]);
      if (kind === 'treasure') expect({ x, y }).not.toEqual(focus);
    }
  });
});

test("the boss's room is never a goal, and a duel never a way out", () => {
  const game = scenario('explored');
  expectRefused(game, roomsOf(game, 'boss')[0].id, 'warpForbidden');
  dropInto(game, roomsOf(game, 'duel')[0]);
  expect([game.screen, game.send({ type: 'warp', room: 0 })]).toEqual(['duel', 'notNow']);
});
