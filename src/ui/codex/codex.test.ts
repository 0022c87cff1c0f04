import { expect, test } from 'vitest';
import { content, scenario } from '../../../tools/testing/index.ts';
import { pairsOf } from '../../content/index.ts';
import { standingOf } from '../cards/pairs.ts';
import { damageRows } from './damage.ts';
import { countOf, entriesOf } from './pages.ts';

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
