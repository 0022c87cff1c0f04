import { expect, test } from 'vitest';
import { content, seeds, tuned } from '../../tools/testing/index.ts';
import { lineupsOf, playDuel } from './index.ts';
import { redealt } from './typical.ts';

const lineups = lineupsOf(content);

function watch(lineup, options, played = content) {
  const events = [];
  const result = playDuel(played, lineup, { bot: 'skilled', ...options, onEvent: (event) => events.push(event) });
  return { ...result, all: (wanted) => events.filter(({ type }) => type === wanted) };
}

test.each(lineups)('$id is played as its own kind, with no command refused, and skilled can win it', (lineup) => {
  const duels = ['skilled', 'novice'].map((bot) => seeds(4).map((seed) => watch(lineup, { seed, bot })));
  for (const { all, turns } of duels.flat()) {
    expect(all('duelStarted')).toMatchObject([{ kind: lineup.kind, monsters: { length: lineup.monsters.length } }]);
    expect(all('turnStarted')).toHaveLength(turns);
    expect(all('commandRefused')).toEqual([]);
  }
  expect(duels[0].some(({ won }) => won)).toBe(true);
});

test('skilled loses less Spirit than novice', () => {
  const lost = (bot) => lineups.reduce((sum, lineup) => sum + watch(lineup, { seed: lineup.id, bot }).spiritLost, 0);
  expect(lost('skilled')).toBeLessThan(0.7 * lost('novice'));
});

test.each([
  ['kills the hero', { kind: 'Attack', value: 9999 }, 1],
  ['cannot be ended', { kind: 'Defend', value: 1 }, 51],
])('a duel that %s is lost', (_, intent, turns) => {
  const played = tuned({ 'enemies.json': { slime_elite: { maxHp: 1e9, intents: [intent] } } });
  const elite = lineups.find(({ monsters }) => monsters[0] === 'slime_elite');
  expect(watch(elite, { seed: 'one' }, played)).toMatchObject({ won: false, turns });
});

test('a typical build keeps its shape, and changes its cards with the seed', () => {
  const written = content.scenarios.get('typical-boss-3');
  const shape = ({ cards, awakened, techniques, upgraded, relics }) => [
    Object.entries(cards).map(([id, level]) => (content.passives.has(id) ? 'passive' : [level, awakened.includes(id)])),
    techniques.map((id) => upgraded.includes(id)),
    new Set(relics).size,
  ];
  const [one, two] = seeds(2).map((seed) => redealt(content, written, seed));
  expect([shape(one), shape(two)]).toEqual([shape(written), shape(written)]);
  expect(one.cards).not.toEqual(two.cards);
});
