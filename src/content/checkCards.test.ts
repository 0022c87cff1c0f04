import { expect, test } from 'vitest';
import { content, tuned } from '../../tools/testing/index.ts';

const relic = (on, effect, when = []) => ({
  'relics.json': { flint: { triggers: [{ on, when, effects: [effect] }] } },
});

test.each([
  [relic('roomSecured', { kind: 'block' }), 'relics.json: flint: "block" needs a duel, and none is on then'],
  [relic('kill', { kind: 'later', at: 'fightStart', effects: [{ kind: 'draw' }] }), '"draw" needs a duel'],
  [relic('duelWon', { kind: 'remove' }), '"remove" needs a card to be chosen'],
  [relic('turnStart', { kind: 'addCard', card: 'joker' }), 'there is no card "joker"'],
  [relic('duelWon', { kind: 'potion', id: 'soup' }), 'there is no potion "soup"'],
  [{ 'cards.json': { defend: { type: 'Power' } } }, 'cards.json: defend: a Power has triggers'],
  [{ 'cards.json': { defend: { upgrade: { effects: [] } } } }, 'defend.upgrade: it does nothing'],
  [{ 'actives.json': { sickle: { awakenings: { crescent_moon: { passive: 'oil' } } } } }, 'there is no passive "oil"'],
  [
    { 'actives.json': { sickle: { awakenings: { flint: content.actives.get('sickle').awakenings.crescent_moon } } } },
    'this id is already used in actives.json',
  ],
  [
    { 'actives.json': { sickle: { awakenings: { crescent_moon: { fight: { forks: 2 } } } } } },
    /sickle.awakenings.crescent_moon.fight.*forks/,
  ],
  [{ 'events.json': { old_well: { choices: [{ id: 'shout' }] } } }, 'event.old_well.choice.shout.label'],
  [{ 'enemies.json': { wisp: { intents: [{ kind: 'Summon', value: 1, monster: 'imp' }] } } }, 'no monster "imp"'],
  [relic('turnEnd', { kind: 'multiply', status: 'soaked' }), 'there is no status "soaked"'],
  [relic('turnEnd', { kind: 'damage', per: 'heroStatus' }), 'needs a "status"'],
  [relic('attackPlayed', { kind: 'draw' }), /flint.triggers.*on.*cardPlayed/],
  [relic('kill', { kind: 'gold' }, [{ fact: 'block', atLeast: 1 }]), 'only these facts are known here: act, night'],
  [relic('turnEnd', { kind: 'draw' }, [{ fact: 'heroStatus', status: 'wet', atLeast: 1 }]), 'no status "wet"'],
  [{ 'enemies.json': { wisp: { intents: [{ kind: 'Weaken', value: 1, status: 'wet' }] } } }, 'no status "wet"'],
  [{ 'enemies.json': { wisp: { rule: { intents: [{ kind: 'Defend', value: 1 }] } } } }, 'a rule needs "when"'],
  [{ 'statuses.json': { wet: { duel: {} } } }, 'status.wet'],
  [{ 'statuses.json': { thorns: { fight: { stepMs: 1000 } } } }, 'this does nothing on a hero'],
  [{ 'statuses.json': { burn: { fight: { echoBonus: 1 } } } }, 'this does nothing on a monster'],
  [{ 'cards.json': { strike: { echo: { effects: [{ kind: 'addCard', card: 'nope' }] } } } }, 'strike.echo'],
  [{ 'rules/echo.json': { firstCards: ['nope'] } }, 'firstCards'],
  [{ 'rules/monsters.json': { fireStatus: 'thorns' } }, 'needs a "fight" face'],
  [{ 'looks/cards.json': { joker: { lunges: true } } }, 'looks/cards.json: joker: there is no card'],
  [{ 'looks/intents.json': { Flee: [] } }, 'the kinds of intent are Attack'],
])('%j is refused', (tuning, cause) => {
  expect(() => tuned(tuning)).toThrow(cause);
});

test("an active's level keeps what it does not change", () => {
  const levels = [{ ...content.actives.get('sickle').levels[0], range: 3 }, { damage: 50 }, {}, {}, {}];
  const { levels: read, awakenings } = tuned({ 'actives.json': { sickle: { levels } } }).actives.get('sickle');
  expect([read[1], awakenings.crescent_moon.fight]).toMatchObject([
    { range: 3, damage: 50 },
    { size: content.actives.get('sickle').awakenings.crescent_moon.fight.size, damage: 50 },
  ]);
});
