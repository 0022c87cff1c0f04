import { expect, test } from 'vitest';
import { content, NO_OFFERS, scenario } from '../../../tools/testing/index.ts';
import { createLanguage } from '../../platform/language.ts';
import { descentOf } from '../descent/descent.ts';
import { leavingText, wayToAskAbout } from '../descent/leaving.ts';
import { giveUpText } from './giveUpText.ts';

const language = createLanguage(content, 'en');
const [, second, third] = content.rules.hero.levels.totals;

test.each([
  ['keeps the level', third - 1, 0],
  ['costs a level', second, 1],
])('giving up says all that it takes when it %s', (_, xp, levels) => {
  const game = scenario('exit', { credits: 90, hero: { level: 2, xp } });
  const text = giveUpText(language, game.sim);
  game.send({ type: 'giveUp' });
  const [penalty] = game.events('deathPenalty');
  expect(penalty.levels).toBe(levels);
  expect(text).toContain(`You lose ${90 - game.run.ending.banked} of the 90 credits`);
  expect(text).toContain(`You lose ${penalty.xp} XP${levels ? ' and fall to level 1' : ''}.`);
});

test('giving up names no loss of what the hero has none of', () => {
  expect(giveUpText(language, scenario('exit', { credits: 0 }).sim)).not.toContain('You lose');
});

test('a prize’s gold is all that the win paid', () => {
  const game = scenario('e2e-table', { cards: { lucky_pouch: 1 } });
  game.win();
  expect(game.run.reward.gold).toBe(game.run.gold);
  expect(game.run.gold).toBeGreaterThan(content.rules.duel.winGold);
});

test('the last gate asks while the boss’s chest is shut, and not once it is open', () => {
  const game = scenario('e2e-last-boss', {}, NO_OFFERS);
  game.next('bossAppeared');
  game.until(() => {
    for (const monster of game.place.monsters) game.wound(monster, 10_000);
    return game.run.duel;
  });
  game.banish();
  const gate = game.place.fixtures.findLast(({ kind }) => kind === 'exit');
  game.standAt(gate);
  expect(wayToAskAbout(descentOf(game.sim))).toBe('gate');
  expect(leavingText(language, descentOf(game.sim), 'gate').consequence).toMatch(
    /clears the Night.* 1 chest in this act is still shut\. The credits inside are left behind\.$/,
  );
  game.place.boxes[0].opened = true;
  expect(wayToAskAbout(descentOf(game.sim))).toBeNull();
});
