import { expect, test } from 'vitest';
import { content } from '../../../../tools/testing/index.ts';
import { counterKey } from '../../../systems/cards/core/index.ts';
import { cardVocabulary } from './cardVocabulary.ts';

function migrated({ run = {}, place = {} }) {
  const world = {
    run: { counters: {}, pending: [], duel: null, ...run },
    place: { monsters: [], fixtures: [], ...place },
  };
  cardVocabulary(world);
  return world;
}

test('a burning monster burns for as long as it had left', () => {
  const monsters = [130, 0].map((burningTicks, id) => ({ id, kind: 'troll', burningTicks }));
  expect(migrated({ place: { monsters } }).place.monsters).toEqual([
    { id: 0, kind: 'troll', statuses: [{ id: 'burn', ticksLeft: 130 }] },
    { id: 1, kind: 'troll', statuses: [] },
  ]);
});

test('relics keep their counts', () => {
  const counters = { 'ox_horn:attackPlayed': 2, 'folding_screen:skillPlayed': 1, 'firecracker:kill': 7 };
  const keyOf = (id) => counterKey(id, content.relics.get(id).triggers[0]);
  expect(migrated({ run: { counters } }).run.counters).toEqual({
    [keyOf('ox_horn')]: 2,
    [keyOf('folding_screen')]: 1,
    [keyOf('firecracker')]: 7,
  });
});

test('effects that count a status name it, however deep they wait', () => {
  const wares = [{ effects: [{ kind: 'later', effects: [{ kind: 'damage', per: 'thorns' }] }] }];
  const pending = [{ effects: [{ per: 'burn' }, { per: 'block' }] }];
  const { run, place } = migrated({ run: { pending }, place: { fixtures: [{ wares }, {}] } });
  expect(run.pending[0].effects).toEqual([{ per: 'monsterStatus', status: 'burn' }, { per: 'block' }]);
  expect(place.fixtures[0].wares[0].effects[0].effects).toEqual([
    { kind: 'damage', per: 'heroStatus', status: 'thorns' },
  ]);
});

test('a duel knows its enemies’ kinds, and its Powers by their cards', () => {
  const [card, mark] = [
    { uid: 3, id: 'sword_dance', level: 1 },
    { x: 1, y: 2 },
  ];
  const enemies = [{ id: 7, hp: 0, mark, statuses: { burn: 2 }, intents: [{ kind: 'Strengthen', value: 2 }] }];
  const duel = { enemies, powers: [{ card, triggers: [] }] };
  const intents = [{ kind: 'Strengthen', value: 2, status: 'strength' }];
  expect(migrated({ run: { duel }, place: { monsters: [{ id: 7, kind: 'goblin' }] } }).run.duel).toEqual({
    enemies: [{ id: 7, monster: 'goblin', hp: 0, position: mark, statuses: {}, givers: {}, intents }],
    powers: [card],
  });
});

test('a world with no run is let be', () => {
  const world = { run: null, place: null };
  cardVocabulary(world);
  expect(world).toEqual({ run: null, place: null });
});
