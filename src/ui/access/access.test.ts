import { expect, test } from 'vitest';
import { loadContent } from '../../../tools/data/index.ts';
import { scenario } from '../../../tools/testing/index.ts';
import { NO_ASSISTS } from '../../entities/index.ts';
import { createLanguage } from '../../platform/language.ts';
import { logsOf } from '../../systems/queries/index.ts';
import { causeText } from '../screens/resultText.ts';
import { assistsText } from './assistText.ts';
import { narrate } from './narration.ts';

const language = createLanguage(loadContent(), 'en');

function duelOf(overrides) {
  const game = scenario('e2e-duel', { cards: {}, ...overrides });
  game.until(() => game.run.duel?.phase === 'hero');
  return game;
}

function toldOf(game, act) {
  const from = game.log.length;
  act();
  return narrate(language, game.sim, game.log.slice(from));
}

test('a card is told with what it did, and two of a kind are told apart', () => {
  const game = duelOf({ deck: Array(6).fill('strike'), lineup: ['kobold', 'kobold'] });
  const [, second] = game.duel.enemies;
  const { hp } = second;
  const told = toldOf(game, () => game.send({ type: 'playCard', uid: game.duel.hand[0].uid, target: second.id }));
  expect(told.slice(-3)).toEqual(['You play Strike.', `Straw-Cape Rat 2 takes ${hp - second.hp}.`, '2 energy left.']);
});

test('a round tells whose turn it is, what each enemy did, and what the new turn holds', () => {
  const game = duelOf({ lineup: ['kobold', 'slime'] });
  const told = toldOf(game, () => {
    game.send({ type: 'endTurn' });
    game.next('turnStarted');
  }).join(' ');
  expect(told).toMatch(
    /^The monsters are to play\. Straw-Cape Rat \w+.* Grave Jelly \w+.* You are to play, round 2: 3 energy/,
  );
  expect(told).toMatch(/Straw-Cape Rat, \d+ HP\. Intends .* In your hand: 1 /);
});

test('what an event left for this duel is told as an earlier choice, and a relic by its name', () => {
  const { sim } = duelOf({ lineup: ['kobold'] });
  const fired = ['rob', 'flint'].map((source) => ({ type: 'triggerFired', source, t: 0 }));
  expect(narrate(language, sim, fired)).toEqual([
    'An earlier choice takes effect.',
    `${language.t('relic.flint')} takes effect.`,
  ]);
});

test('a fight in real time is not told blow by blow', () => {
  const game = scenario('horde-fight');
  expect(toldOf(game, () => game.next('monsterDied'))).toEqual([]);
});

function deathOf(game) {
  game.until(() => game.run.ending);
  return causeText(language, game.run.ending.cause);
}

test('a death in a duel names the monster', () => {
  const game = duelOf({ lineup: ['kobold'], spirit: 1 });
  game.until(() => game.run.ending || (game.send({ type: 'endTurn' }) && false));
  expect(deathOf(game)).toBe('Struck down by the Straw-Cape Rat.');
  expect(narrate(language, game.sim, game.events('heroDied'))).toEqual([
    'You fall. Struck down by the Straw-Cape Rat.',
  ]);
});

test('a result is told whole, since it closes sooner than it can be read', () => {
  const game = scenario('last-quarter', { credits: 100 });
  game.until(() => game.run.ending?.phase === 'result');
  expect(narrate(language, game.sim, game.events('runEnded')).join(' ')).toMatch(
    /^Your lantern went out\. Struck down by .* Carried: 100\. Banked: \d+\. Death cost you .*credits\.$/,
  );
});

test('a death by a debuff names it', () => {
  expect(deathOf(scenario('hall', { debuffs: ['bleeding'], spirit: 1 }))).toBe(
    'Bleeding took the last of your Spirit.',
  );
});

test('a death by a trap names it', () => {
  const game = scenario('devices', { quarters: 1 });
  const [{ log }] = logsOf(game.sim);
  game.standAt({ x: log.x, y: log.y + 20 });
  expect(deathOf(game)).toBe('Crushed by a swinging log.');
});

test('a result lists the assists that were on, and no others', () => {
  expect(assistsText(language, NO_ASSISTS)).toBeNull();
  expect(assistsText(language, { ...NO_ASSISTS, speedPercent: 70, invulnerablePercent: 150 })).toBe(
    'Assists: 70% speed · safe time ×1.5',
  );
});
