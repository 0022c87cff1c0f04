import { expect, test } from 'vitest';
import { content, roomsOf, scenario, secure } from '../../../tools/testing/index.ts';
import { ROOM_KINDS } from '../../content/index.ts';
import { createLanguage } from '../../platform/language.ts';
import { descentOf } from '../descent/descent.ts';
import { chartOf, nextRoom } from './chart.ts';
import { errandsOf, roomText } from './mapText.ts';

function mapOf({ sim }) {
  const language = createLanguage(sim.content, 'en');
  const descent = descentOf(sim);
  const chart = chartOf(descent);
  const texts = chart.rooms.map((room) => roomText(language, descent, chart, room));
  return { chart, texts, errands: errandsOf(language, descent, chart).map(({ text }) => text) };
}

test('a new act shows only the start and its neighbours, and points to a horde', () => {
  const game = scenario('explored', { explored: false });
  const { chart, errands } = mapOf(game);
  expect(chart.rooms).toHaveLength(1 + game.place.map.rooms[0].doors.length);
  expect(nextRoom(chart)).toMatchObject({ kind: 'horde', standing: 'waiting' });
  expect(errands.slice(0, 3)).toEqual([
    'Secure 4 more horde rooms to open the boss’s door.',
    `The gate home opens in ${content.acts.get('old_crypt').timeLimitMs / 60_000}:00 at the latest.`,
    '8 hordes left',
  ]);
});

test('the widest map names every kind of room and what waits in each, and points to the duel before the boss', () => {
  const game = scenario('widest-map');
  game.wait(10);
  const { chart, texts } = mapOf(game);
  expect(chart.grid).toMatchObject({ w: 11, h: 5 });
  expect(new Set(texts.map((text) => text.split(' · ')[0])).size).toBe(ROOM_KINDS.length);
  expect(texts).toEqual(
    expect.arrayContaining([
      'Start · You are here · Visited',
      'Treasure · Visited · 1 chest to open',
      'Camp · Visited · An unused campfire',
      'Gate · Visited · The way home is open',
    ]),
  );
  expect(nextRoom(chart).kind).toBe('duel');
  for (const state of game.place.roomStates) state.sight = 'entered';
  expect(nextRoom(mapOf(game).chart).kind).toBe('boss');
});

test('a secured room tells of its shut boxes', () => {
  const game = scenario('horde-door');
  secure(game, roomsOf(game, 'horde')[0]);
  expect(mapOf(game).texts[1]).toMatch(new RegExp(`Secured · ${game.place.boxes.length} box(es)? to open$`));
});

test.each([
  [{ spawnBudget: 11 }, 'the hordes are spent'],
  [{ fights: 12 }, 'this act’s fights are all fought'],
])('a quiet room says why: %o', (limit, why) => {
  const game = scenario('horde-door', limit);
  game.wait(10);
  expect(mapOf(game).texts[1]).toBe(`Horde · Quiet: ${why}`);
});

test('without room encounters no room is quiet, and the boss’s door counts kills', () => {
  const off = { 'features.json': { roomEncounters: { enabled: false }, roomWarp: { enabled: false } } };
  const { texts, errands } = mapOf(scenario('explored', { explored: false }, off));
  expect(texts).toContain('Horde · Not entered');
  expect(errands[0]).toBe('Banish 60 more monsters to open the boss’s door.');
});
