import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { content } from '../../tools/testing/index.ts';
import { ROOM_KINDS, WEAPON } from '../content/index.ts';
import { CHEST } from '../entities/index.ts';
import { paintFixtures } from './things/fixtures.ts';

const missing = (names) => names.filter((name) => !existsSync(`public/assets/art/${name}.svg`));

test('every drawing that the scenes name outright exists', () => {
  const sources = readdirSync('src/scenes', { recursive: true }).filter((file) => /(?<!\.test)\.ts$/.test(file));
  const names = sources.flatMap(
    (file) =>
      readFileSync(`src/scenes/${file}`, 'utf8').match(/(?<=')(fx|icons|items|objects|village|wilds)\/[\w/]+(?=')/g) ??
      [],
  );
  expect(names).toContain('fx/crescent');
  expect(missing(names)).toEqual([]);
});

test('every monster, villager, card, item, arrow, hazard, box and kind of room can be drawn', () => {
  const names = [
    ...content.monsters.ids().map((id) => `actors/${id}`),
    ...[WEAPON, ...content.actives.ids(), ...content.passives.ids()].map((id) => `icons/${id}`),
    ...content.village.people.map(({ id }) => `actors/${id}`),
    ...content.items.ids().map((id) => `items/${id}`),
    ...content.items.all().flatMap(({ id, slot }) => (slot?.endsWith('Hand') ? `held/${id}` : [])),
    ...content.items.all().flatMap(({ id, ammoKind, slot }) => (ammoKind && !slot ? `fx/${id}` : [])),
    ...[CHEST, ...content.rules.encounters.boxes.looks].flatMap((look) => [`objects/${look}`, `objects/${look}_open`]),
    ...content.attacks.all().flatMap(({ look }) => (look ? `fx/${look}` : [])),
    ...ROOM_KINDS.map((kind) => `icons/room_${kind}`),
  ];
  expect(missing(names)).toEqual([]);
});

test.each(['exit', 'stair', 'campfire', 'milestone'])('the fixture %s is drawn, fresh and spent', (kind) => {
  for (const used of [false, true]) {
    const names = [];
    const pen = { draw: ({ name }) => names.push(name), write: () => {}, measure: () => 1 };
    paintFixtures({ pen, now: 0 }, { fixtures: [{ kind, used, x: 0, y: 0 }], exitOpened: used ? 'boss' : null });
    expect(names.filter((name) => name.startsWith('objects/'))).toHaveLength(1);
    expect(missing(names)).toEqual([]);
  }
});
