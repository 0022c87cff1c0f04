import { expect, test } from 'vitest';
import { fly } from '../../tools/testing/fly.ts';
import { NO_OFFERS, STURDY, scenario, seconds } from '../../tools/testing/index.ts';
import { REGIONS, SHIPPED, shipped } from '../../tools/testing/shipped.ts';
import { bySize } from '../../tools/testing/size.ts';
import { DOOR_TILES } from '../content/index.ts';

const RULES = shipped.roomRules.ids();
const BUILD = { weapon: 4, paper_talisman: 4, prayer_beads: 3 };

/** The sample has each rule in each region, and the whole sweep each in every horde room. */
const FIGHTS = REGIONS.flatMap(({ act, region }) => {
  const rooms = shipped.rooms.ids().filter((id) => {
    const room = shipped.rooms.get(id);
    return room.region === region && room.kind === 'horde';
  });
  return RULES.flatMap((rule, index) =>
    bySize({ sample: [rooms[index % rooms.length]], full: rooms }).map((room) => ({ act, region, room, rule })),
  );
});

test.each(FIGHTS)('a bot wins $room under the rule $rule, which is then settled', ({ act, region, room, rule }) => {
  const at = { room: 1, column: 2, row: shipped.rooms.get(room).doorRow + DOOR_TILES - 1 };
  const scene = { act, region, rooms: ['practice-hall', room], at, roomRules: [rule], fights: 1, cards: BUILD };
  const game = scenario(
    'rule-circle',
    { ...scene, ...STURDY, hero: { maxHp: STURDY.spirit } },
    { ...SHIPPED, ...NO_OFFERS },
  );
  while (game.events('roomSecured').length === 0 && game.now < seconds(240) && !game.run.ending)
    fly(game, 'steady', seconds(30));
  const settled = [...game.events('roomRuleKept'), ...game.events('roomRuleBroken')];
  expect([game.events('roomSecured').length, settled.map((event) => event.rule)]).toEqual([1, [rule]]);
});
