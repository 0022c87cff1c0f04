import { expect, test } from 'vitest';
import { among, CALM } from '../../../../tools/testing/bell.ts';
import { content, monsterAt, NO_OFFERS, SHEATHED, STURDY, scenario, seconds } from '../../../../tools/testing/index.ts';
import { SHIPPED } from '../../../../tools/testing/shipped.ts';
import { settle } from '../../reactions.ts';
import { emit } from '../../sim.ts';

function dodge(game, times) {
  for (let done = 0; done < times; done++) {
    emit(game.sim, 'attackDodged', { id: 0, attack: 'stab', counts: true, x: 0, y: 0 });
    game.log.push(...settle(game.sim));
  }
}

test.each([
  [1, 10],
  [2, 12],
  [3, 12],
])('in act %i it is full at %i dodges, and says so once', (act, dodges) => {
  const game = among([], { act });
  dodge(game, dodges - 1);
  expect(game.events('bellFilled')).toEqual([]);
  dodge(game, 1);
  expect(game.run.bell.charge).toBe(1);
  dodge(game, 3);
  expect([game.run.bell.charge, game.events('bellFilled').length]).toEqual([1, 1]);
});

test('a kill in real time gives a fifth of a dodge, and the charge is kept as the room is secured', () => {
  const game = scenario('horde-fight', { cards: {} }, CALM);
  game.next('packRisen');
  game.slay();
  game.next('roomSecured');
  game.wait(seconds(2));
  expect(game.run.bell.charge).toBeCloseTo(game.run.kills * 0.02);
});

test('a kill in a duel gives nothing', () => {
  const game = scenario('duel');
  game.banish();
  expect(game.run.bell.charge).toBe(0);
  expect(game.events('duelEnded')).toMatchObject([{ kind: 'duel', won: true }]);
});

test('the Silver Clapper fills it faster', () => {
  const game = scenario('hall', { relics: ['silver_clapper'] }, SHIPPED);
  const { relics, rules } = game.sim.content;
  dodge(game, 1);
  expect(game.run.bell.charge * rules.bell.fullAt[0]).toBeCloseTo(
    1 + relics.get('silver_clapper').perks.bellPercent / 100,
  );
});

test('a weapon’s miss gives a fifth, five times a monster at most', () => {
  const tuning = { 'behaviors.json': CALM['behaviors.json'], 'monsters.json': { kobold: { guard: 255 } } };
  const game = scenario('hall', { monsters: [monsterAt('kobold', 15)] }, tuning);
  game.next('attackRolled');
  expect(game.run.bell.charge).toBeCloseTo(0.02);
  game.wait(seconds(30));
  expect(game.run.bell.charge).toBeCloseTo(0.1);
});

test('farming a last monster does not pay: ten dodges of it give what two do, and leave the bell far from full', () => {
  const game = scenario(
    'horde-fight',
    { cards: {}, ...STURDY },
    { ...SHEATHED, ...NO_OFFERS, 'behaviors.json': { timid: content.behaviors.get('brave') } },
  );
  game.next('packRisen');
  const [last, ...rest] = game.place.monsters;
  game.slay(rest);
  Object.assign(last, { kind: 'kobold', health: 9999, maxHealth: 9999 });
  game.run.bell.charge = 0;
  while (game.events('attackDodged').length < 10) {
    game.next('windupStarted');
    game.wait(450);
    game.hold('jump', 500);
  }
  expect(game.events('attackDodged').map(({ counts }) => counts)).toEqual([true, true, ...Array(8).fill(false)]);
  expect(game.run.bell.charge).toBeLessThanOrEqual(0.3 + 1e-9);
  expect(game.send({ type: 'ringBell' })).toBe('bellNotFull');
});
