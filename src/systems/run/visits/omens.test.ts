import { expect, test } from 'vitest';
import { NO_OFFERS, scenario, seeds, tuned } from '../../../../tools/testing/index.ts';
import { visitOf } from '../../queries/index.ts';
import { dealEvents } from './omens.ts';

const gift = [{ kind: 'gold', amount: 5 }];
const after = (is) => [{ fact: 'chose', is }];

function withEvents(events) {
  const words = Object.entries(events).map(([id, { choices }]) => [
    id,
    { name: id, story: id, choice: Object.fromEntries(choices.map(({ id }) => [id, { label: id, done: id }])) },
  ]);
  return { ...NO_OFFERS, 'events.json': events, 'strings/en/later/events.json': { event: Object.fromEntries(words) } };
}

function atOmen(overrides, tuning) {
  const game = scenario('visits', overrides, tuning);
  expect(game.use('omen')).toBeNull();
  return game;
}

/** The event that the next act would have, on each of some seeds. */
function drawsAfter(game, count = 60) {
  const { omens } = game.run;
  const draws = seeds(count).map((seed) => {
    Object.assign(game.run, { seed, omens: [...omens] });
    dealEvents(game.play);
    return game.run.omens.at(-1).event;
  });
  return new Set(draws);
}

const SEQUELS = withEvents({
  loan: { choices: ['lend', 'refuse'].map((id) => ({ id, effects: gift, credits: id === 'lend' ? 60 : 0 })) },
  debt: { when: after('loan.lend'), choices: [{ id: 'take', effects: gift }] },
  far: { when: [{ fact: 'region', is: 'warrens' }], weight: 50, choices: [{ id: 'look', effects: gift }] },
});

test('an event comes once, only where its conditions hold, and first of all if it answers a choice', () => {
  const [lent, refused] = [0, 1].map((index) => {
    const game = atOmen({ event: 'loan', credits: 60 }, SEQUELS);
    expect(game.send({ type: 'chooseOption', index })).toBeNull();
    return drawsAfter(game);
  });
  expect([...lent]).toEqual(['debt']);
  expect([refused.size, ...['loan', 'debt', 'far'].filter((id) => refused.has(id))]).toEqual([10]);
  expect(drawsAfter(scenario('visits', { act: 2, event: 'loan' }, SEQUELS))).toContain('far');
});

test('a price in credits comes from those carried, and is refused to one who has too few', () => {
  expect(atOmen({ event: 'loan', credits: 59 }, SEQUELS).send({ type: 'chooseOption', index: 0 })).toBe(
    'notEnoughCarried',
  );
  const game = atOmen({ event: 'loan', credits: 70, bank: 500 }, SEQUELS);
  game.send({ type: 'chooseOption', index: 0 });
  expect([game.run.credits, game.world.home.bank]).toEqual([10, 500]);
  expect(game.run.visit.outcome.changes[0]).toEqual({ kind: 'payCredits', amount: 60 });
});

test('a choice that remembers is shown only after the one that it remembers', () => {
  const tuning = withEvents({
    well: {
      choices: [
        { id: 'again', when: after('old_well.drink'), effects: gift },
        { id: 'plain', effects: gift },
      ],
    },
  });
  const shown = ['drink', 'fill'].map((choice) =>
    visitOf(atOmen({ event: 'well', chose: { old_well: choice } }, tuning).sim).options.map(({ id, isRemembered }) => [
      id,
      isRemembered,
    ]),
  );
  expect(shown).toEqual([
    [
      ['again', true],
      ['plain', false],
    ],
    [['plain', false]],
  ]);
});

test.each([
  [after('old_well.dive'), 'the event "old_well" has no choice "dive"'],
  [after('new_well.drink'), 'there is no event "new_well"'],
  [after('old_well'), 'expected EVENT.CHOICE'],
  [[{ fact: 'region', is: 'moon' }], 'there is no region "moon"'],
])('a condition that could never hold is refused: %j', (when, cause) => {
  expect(() => tuned(withEvents({ odd: { when, choices: [{ id: 'go', effects: gift }] } }))).toThrow(cause);
});
