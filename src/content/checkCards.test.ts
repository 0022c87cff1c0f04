import { expect, test } from 'vitest';
import { content, tuned } from '../../tools/testing/index.ts';

const relic = (on, effect) => ({ 'relics.json': { flint: { triggers: [{ on, effects: [effect] }] } } });

test.each([
  [relic('roomSecured', { kind: 'block' }), 'relics.json: flint: "block" needs a duel, and none is on then'],
  [relic('kill', { kind: 'later', at: 'fightStart', effects: [{ kind: 'draw' }] }), '"draw" needs a duel'],
  [relic('duelWon', { kind: 'remove' }), '"remove" needs a card to be chosen'],
  [relic('turnStart', { kind: 'addCard', card: 'joker' }), 'there is no card "joker"'],
  [relic('duelWon', { kind: 'potion', id: 'soup' }), 'there is no potion "soup"'],
  [{ 'cards.json': { defend: { type: 'Power' } } }, 'cards.json: defend: a Power has triggers'],
  [{ 'cards.json': { defend: { upgrade: { effects: [] } } } }, 'defend.upgrade: it does nothing'],
  [{ 'actives.json': { sickle: { awakening: { passive: 'oil' } } } }, 'there is no passive "oil"'],
  [{ 'actives.json': { sickle: { awakening: { id: 'flint' } } } }, 'this id is already used in actives.json'],
  [{ 'actives.json': { sickle: { awakening: { fight: { forks: 2 } } } } }, /sickle.awakening.fight.*forks/],
  [{ 'events.json': { old_well: { choices: [{ id: 'shout' }] } } }, 'event.old_well.choice.shout.label'],
  [{ 'enemies.json': { wisp: { intents: [{ kind: 'Summon', value: 1, monster: 'imp' }] } } }, 'no monster "imp"'],
])('%j is refused', (tuning, cause) => {
  expect(() => tuned(tuning)).toThrow(cause);
});

test("an active's level keeps what it does not change", () => {
  const levels = [{ ...content.actives.get('sickle').levels[0], range: 3 }, { damage: 50 }, {}, {}, {}];
  const { levels: read, awakening } = tuned({ 'actives.json': { sickle: { levels } } }).actives.get('sickle');
  expect([read[1], awakening.fight]).toMatchObject([
    { range: 3, damage: 50 },
    { size: content.actives.get('sickle').awakening.fight.size, damage: 50 },
  ]);
});
