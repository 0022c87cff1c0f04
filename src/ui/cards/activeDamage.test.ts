import { expect, test } from 'vitest';
import { holding, STILL, wounds } from '../../../tools/testing/actives.ts';
import { seconds } from '../../../tools/testing/index.ts';
import { shipped } from '../../../tools/testing/shipped.ts';
import { createLanguage } from '../../platform/language.ts';
import { statTexts } from './fightText.ts';

test.each(['paper_talisman', 'thunder_rod', 'sapsal_dog'])('%s deals just what its card says', (id) => {
  const game = holding(id, 2, [16], STILL);
  const { content } = game.sim;
  game.wait(seconds(10));
  const dealt = [...new Set(wounds(game).map(([, damage]) => `Damage ${damage}`))];
  expect(dealt).toEqual([statTexts(createLanguage(content, 'en'), content, { id, level: 2 })[0]]);
});

test('every shipped active and awakening shows a whole number as its damage', () => {
  const language = createLanguage(shipped, 'en');
  const ids = [...shipped.actives.ids(), ...shipped.awakenings.ids()];
  const shown = ids.map((id) => statTexts(language, shipped, { id, level: 1 })[0]);
  expect(shown.filter((text) => !/^Damage \d+$/.test(text))).toEqual([]);
});
