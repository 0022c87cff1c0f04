import { expect, test } from 'vitest';
import { content, scenario } from '../../../tools/testing/index.ts';
import { createLanguage } from '../../platform/language.ts';
import { hasMinimap } from './mode.ts';
import { actCaption, actHeading } from './progress.ts';
import { signsOf } from './roomSigns.ts';

const without = (feature) => ({ ...content, features: { ...content.features, [feature]: { enabled: false } } });

test('the map shows a sealed boss, a shut chest and what still waits, and nothing of what is done', () => {
  const { place } = scenario('show-minimap').world;
  const signs = (kind) =>
    signsOf(
      place,
      place.map.rooms.find((room) => room.kind === kind),
    );
  expect(signs('boss')).toMatchObject({ icon: 'boss', badge: 'icons/lock' });
  expect(['treasure', 'elite', 'horde'].map((kind) => signs(kind).icon)).toEqual(['treasure', 'elite', null]);
  place.barriers = [];
  for (const box of place.boxes) box.opened = true;
  expect([signs('boss').badge, signs('treasure').icon]).toEqual([null, null]);
});

test('there is no minimap when its feature is off', () => {
  expect([content, without('minimap')].map((each) => hasMinimap(each, { kind: 'descent' }))).toEqual([true, false]);
});

test('with room encounters off the caption counts kills, not rooms', () => {
  const { world } = scenario('show-minimap');
  const language = createLanguage(content, 'en');
  expect(actCaption({ game: { content, world }, language })).toBe('Secured 12/12');
  for (const state of world.place.roomStates) state.status = 'quiet';
  expect(actCaption({ game: { content: without('roomEncounters'), world }, language })).toMatch(/^Slay \d+ more/);
});

test('a player’s first act is headed by its goal, and every other by the clock', () => {
  const language = createLanguage(content, 'en');
  const [first, later] = ['story-opening', 'hints-clock'].map((name) =>
    actHeading({ game: scenario(name).sim, language }),
  );
  expect([first.text, first.caption]).toEqual([
    expect.stringMatching(/^Secured 0\//),
    expect.stringMatching(/boss’s door$/),
  ]);
  expect(later.text).toMatch(/^\d+:\d\d$/);
});
