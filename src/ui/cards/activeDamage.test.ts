import { expect, test } from 'vitest';
import { holding, STILL, wounds } from '../../../tools/testing/actives.ts';
import { seconds } from '../../../tools/testing/index.ts';
import { createLanguage } from '../../platform/language.ts';
import { statTexts } from './fightText.ts';

test.each([
  ['paper_talisman', 'Damage 2.25', 2.25],
  ['salt_circle', 'Damage 1', 1],
])('with actives at three quarters, %s says "%s" and deals that on average', (id, text, mean) => {
  const game = holding(id, 1, [15], { ...STILL, 'rules/echo.json': { activeDamageShare: 0.75 } });
  const { content } = game.sim;
  game.wait(seconds(120));
  const dealt = wounds(game).map(([, damage]) => damage);
  expect(statTexts(createLanguage(content, 'en'), content, { id, level: 1 })).toContain(text);
  expect(Math.abs(dealt.reduce((a, b) => a + b) / dealt.length - mean)).toBeLessThan(0.12);
});
