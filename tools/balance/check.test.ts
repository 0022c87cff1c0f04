/** A few seeded runs, to catch a change that throws the balance far off. `npm run balance` measures it. */

import { expect, test } from 'vitest';
import { lineupsOf, playDuel } from '../../src/bots/index.ts';
import { digestRun } from '../runs/digest.ts';
import { lengthsIn } from '../runs/lengths.ts';
import { quantile } from '../runs/statistics.ts';
import { seeds } from '../testing/index.ts';
import { shipped as content } from '../testing/shipped.ts';
import { beatAct1 } from './fates.ts';
import { playTrial } from './trials.ts';

const isBetween = (least, most) => (value) => value >= least && value <= most;
const median = (values) => quantile(values, 0.5);

test('skilled beats act 1 with a choice about once a room, in rooms, duels and a boss fight of the right length', () => {
  const events = [];
  const run = digestRun(content, { seed: 'check', bot: 'skilled', acts: 1, onEvent: (event) => events.push(event) });
  const all = (wanted) => events.filter(({ type }) => type === wanted);
  const { roomSeconds, duelTurns } = lengthsIn([run], 1);
  expect(beatAct1(run)).toBe(true);
  expect(median(roomSeconds)).toSatisfy(isBetween(15, 45));
  expect(median(duelTurns)).toSatisfy(isBetween(3, 6));
  expect(all('lanternFilled').length / roomSeconds.length).toSatisfy(isBetween(0.7, 1.3));
  expect((all('bossBroken')[0].t - all('bossAppeared')[0].t) / 1000).toSatisfy(isBetween(20, 120));
});

test('careless loses act 1', () => {
  expect(seeds(4).filter((seed) => beatAct1(digestRun(content, { seed, bot: 'careless', acts: 1 })))).toEqual([]);
});

test.each([1, 2, 3])('a duel of act %i takes a typical build 3 to 6 turns', (act) => {
  const lineups = lineupsOf(content).filter((lineup) => lineup.act === act);
  const turns = lineups.map((lineup) => playDuel(content, lineup, { seed: lineup.id, bot: 'skilled' }).turns);
  expect(median(turns)).toSatisfy(isBetween(3, 6));
});

test('a forced first active is the first card that is picked', () => {
  // Safe from the first pack, and soon dead in a duel.
  const hero = { maxHp: 1, equipment: { mainHand: { item: 'worn_sword', enchant: 40 } } };
  const { cards } = playTrial(content, { seed: 'forced', bot: 'careless', acts: 1, hero, firstActive: 'sickle' });
  expect(Object.keys(cards).find((id) => content.actives.has(id))).toBe('sickle');
  expect(cards.sickle.picked).toBeGreaterThan(0);
});
