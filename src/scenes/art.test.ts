import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scenario } from '../../tools/testing/index.ts';
import { shipped as content, SHIPPED } from '../../tools/testing/shipped.ts';
import { enemySchema, ROOM_KINDS } from '../content/index.ts';
import { CHEST } from '../entities/index.ts';
import { KINDS } from '../systems/index.ts';
import { Pen } from './paint/pen.ts';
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

// tools/data/drawings.test.ts asks the same of all that has an id in the content.
test('every chest, bounty, kind of room and intent can be drawn', () => {
  const intents = enemySchema.shape.intents.element.options.map(({ shape }) => shape.kind.value);
  const names = [
    ...[CHEST, `${CHEST}_open`].map((look) => `objects/${look}`),
    ...['weapon', 'mend', 'purse', 'coins'].map((id) => `cards/${id}`),
    ...ROOM_KINDS.map((kind) => `icons/room_${kind}`),
    ...intents.map((kind) => `icons/intent_${kind.toLowerCase()}`),
  ];
  expect(names).toContain('icons/intent_summon');
  expect(missing(names)).toEqual([]);
});

// spells.test.ts plays each active, and checks what it draws.
test('every kind of active has a card to be drawn by', () => {
  const kinds = Object.keys(KINDS.actives);
  expect(new Set(content.actives.all().map(({ kind }) => kind))).toEqual(new Set(kinds));
});

function stampsOf(place, run = null) {
  const stamps = [];
  const pen = new Pen({
    stamp: (stamp, opacity) => opacity * (stamp.alpha ?? 1) > 0 && stamps.push(stamp),
    write: () => {},
    measure: () => 1,
  });
  paintFixtures({ pen, now: 0, game: { content, world: { run } } }, place);
  return stamps;
}

const FIXTURES = ['exit', 'stair', 'campfire', 'milestone', 'stall', 'omen'];

test.each(FIXTURES)('the fixture %s is drawn, fresh and spent', (kind) => {
  for (const used of [false, true]) {
    const fixtures = [{ kind, used, x: 0, y: 0, room: 0, event: content.events.ids()[0] }];
    const place = { fixtures, exitOpened: used ? 'boss' : null, encounter: { room: 0 } };
    const names = stampsOf(place).map(({ name }) => name);
    expect(names.filter((name) => !name.startsWith('fx/'))).toHaveLength(1);
    expect(missing(names)).toEqual([]);
  }
});

test.each([
  [2, 'objects/stair_open'],
  [3, 'objects/court_door'],
])('on a route to the Court, the way on from act %i is drawn as %s', (act, name) => {
  const { run } = scenario('hall', { act }, SHIPPED);
  const route = ['crypt', 'warrens', 'stronghold', 'court'];
  const place = { fixtures: [{ kind: 'stair', x: 0, y: 0 }] };
  expect(stampsOf(place, { ...run, route })).toContainEqual(expect.objectContaining({ name }));
});
