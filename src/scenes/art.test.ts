import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { content } from '../../tools/testing/index.ts';
import { ROOM_KINDS, WEAPON } from '../content/index.ts';
import { CHEST } from '../entities/index.ts';
import { planOf } from './scenery/regions.ts';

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

test('every monster, villager, card, item, arrow, box and kind of room can be drawn', () => {
  const names = [
    ...content.monsters.ids().map((id) => `actors/${id}`),
    ...[WEAPON, ...content.actives.ids(), ...content.passives.ids()].map((id) => `icons/${id}`),
    ...content.village.people.map(({ id }) => `actors/${id}`),
    ...content.items.ids().map((id) => `items/${id}`),
    ...content.items.all().flatMap(({ id, slot }) => (slot?.endsWith('Hand') ? `held/${id}` : [])),
    ...content.items.all().flatMap(({ id, ammoKind, slot }) => (ammoKind && !slot ? `fx/${id}` : [])),
    ...[CHEST, ...content.rules.encounters.boxes.looks].flatMap((look) => [`objects/${look}`, `objects/${look}_open`]),
    ...ROOM_KINDS.map((kind) => `icons/room_${kind}`),
  ];
  expect(missing(names)).toEqual([]);
});

test.each([...content.acts, content.village])('$region has all the scenery that its plan asks for', ({ region }) => {
  const { distance, tiles, standing, hanging } = planOf(region);
  const names = [
    ...['sky', 'mist', 'grass', ...distance].map((layer) => `backdrop/${layer}`),
    ...Object.values(tiles).flatMap((variants) => variants.map((tile) => `tiles/${tile}`)),
    ...[...standing, ...hanging].map(({ name }) => `props/${name}`),
  ];
  expect(missing(names.map((name) => `${region}/${name}`))).toEqual([]);
});
