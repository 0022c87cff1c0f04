import { expect, test } from 'vitest';
import { readDataFolder } from '../data/index.ts';
import { content, contentFrom, freeze } from './content.ts';
import { shipped } from './shipped.ts';

const files = readDataFolder();
const edited = (file, change) => ({ [file]: JSON.stringify({ ...JSON.parse(files[file]), ...change }) });
const mechanicsOf = ({ rules, cards, acts, rooms }) => [rules, cards.entries(), acts.all(), rooms.ids()];

test('neither tuning nor more content reaches the tests of mechanics', () => {
  const changed = {
    ...files,
    ...edited('rules/duel.json', { energy: 9 }),
    ...edited('cards.json', { moon_cut: JSON.parse(files['cards.json']).strike }),
    ...edited('acts.json', { after: {} }),
    'rooms/crypt-well.txt': files[`rooms/${shipped.rooms.ids()[0]}.txt`],
    'scenarios/moon.json': '{ "seed": "a", "deck": ["moon_cut"] }',
  };
  expect(mechanicsOf(contentFrom(freeze(changed), []))).toEqual(mechanicsOf(content));
});

test('a sweep gets the game’s own pack', () => {
  expect([shipped, content].map(({ packs }) => packs[0].id)).toEqual(['lanternfall', 'frozen']);
});
