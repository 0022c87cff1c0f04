import { expect, test } from 'vitest';
import { content, scenario } from '../../../tools/testing/index.ts';
import { shipped } from '../../../tools/testing/shipped.ts';
import { pairsOf } from '../../content/index.ts';
import { createLanguage } from '../../platform/language.ts';
import { standingOf } from '../cards/pairs.ts';
import { damageRows } from './damage.ts';
import { countOf, entriesOf } from './pages.ts';
import { createSearch } from './search.ts';

test('each mode’s bars have their own scale, and what dealt nothing is left out', () => {
  const tally = { weapon: { fight: 400, duel: 5 }, brand: { fight: 0, duel: 19.6 }, flint: { fight: 0, duel: 0.2 } };
  expect(damageRows(tally)).toEqual([
    { source: 'weapon', fight: 400, duel: 5, shares: { fight: 1, duel: 0.25 } },
    { source: 'brand', fight: 0, duel: 20, shares: { fight: 0, duel: 1 } },
  ]);
});

test('the codex counts what has been held', () => {
  const seen = { content, world: scenario('menu-chest').world };
  expect(countOf(seen, 'cards')).toEqual({ found: 5, all: 24 });
  expect(entriesOf(seen, 'pairs').filter(({ isFound }) => isFound)).toEqual([]);
});

test('a card tells how near its pair is', () => {
  const { build } = scenario('menu-chest', { cards: { paper_talisman: 5, inkstone: 1, sickle: 2 } }).world.run;
  const standing = (half) => standingOf(content, build, pairsOf(content, half)[0], half);
  expect(['paper_talisman', 'inkstone', 'sickle', 'whetstone'].map(standing)).toEqual([
    'ready',
    'ready',
    'missing',
    'held',
  ]);
});

test('a search goes by name, text and plan, and gives away nothing that is not found', () => {
  const entries = ['brand', 'wildfire', 'stone_wall', 'pigs_head'].map((id) => ({ id, isFound: id !== 'wildfire' }));
  const find = (code, query, plan = null) =>
    createSearch(createLanguage(shipped, code), shipped, 'techniques')(entries, { query, plan }).map(({ id }) => id);
  expect(find('en', '', 'burn')).toEqual(['brand', 'wildfire']);
  expect(find('en', ' BURN  apply')).toEqual(['brand']);
  expect(find('en', "pig's")).toEqual(['pigs_head']);
  expect(find('ko', '돼지머ㄹ')).toEqual(['pigs_head']);
  expect(find('en', '(.*')).toEqual([]);
});
