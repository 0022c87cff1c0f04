import { expect, test } from 'vitest';
import { content, scenario } from '../../../tools/testing/index.ts';
import { MessageLine } from '../../app/view/messages.ts';
import { createLanguage } from '../../platform/language.ts';
import { causeText } from '../screens/resultText.ts';
import { harmText, rankOf } from './beastText.ts';
import { bossBeatenText, nightRuleTexts, reachedText } from './descentText.ts';

const language = createLanguage(content, 'en');

test('each Night keeps the rules of those before it, with their numbers from the data', () => {
  const rules = (night) => nightRuleTexts(language, content, night).map(({ text }) => text);
  expect(rules(1)).toEqual([]);
  expect(rules(3)).toEqual(rules(5).slice(0, 2));
  expect(rules(5).join(' ')).toMatch(/^2 in each horde have ×3 health\..*70%.*40%/);
});

test('a result names only the multipliers that applied', () => {
  const reached = (scene, outcome) => {
    const { run } = scenario('boss', scene);
    return reachedText(language, { content, run }, { outcome });
  };
  expect(reached({ act: 2, night: 1 }, 'died')).toBe('Night 1 · Orc Warrens, act 2 of 3');
  expect(reached({ act: 3, night: 3 }, 'cleared')).toBe(
    `Night 3 · Ogre Stronghold, act 3 of 3 · Credits ×${content.nights[2].bankMultiplier} for the Night · Credits ×1.5 for clearing`,
  );
  expect(causeText(language, { kind: 'log' })).toBe('Crushed by a swinging log.');
});

test('the last boss offers no stair, and a late win no bonus', () => {
  expect(bossBeatenText(language, content, { act: 3, boss: 'ogre_warlord', bonus: 0 })).toBe(
    'The Ogre Warlord is banished! Leave by the gate to clear the Night.',
  );
});

test('the news of a beaten boss outlasts its reward, and comes before the gate’s', () => {
  const line = new MessageLine(content.messages);
  line.hear({ t: 0, type: 'bossBeaten' });
  line.hear({ t: 0, type: 'exitOpened', reason: 'boss' });
  line.hear({ t: 60_000, type: 'rewardChosen' });
  expect(line.at(60_000).type).toBe('bossBeaten');
  expect(line.at(60_000 + content.messages.bossBeaten.ms).type).toBe('exitOpened');
});

test('the bestiary has a rank and a true weight of blow for every kind', () => {
  const ids = content.monsters.ids();
  const count = (rank) => ids.filter((id) => rankOf(content, id) === rank).length;
  expect([count(null), count('elite'), count('boss')]).toEqual([17, 4, 3]);
  for (const id of ids) expect(harmText(language, content, id)).toMatch(/^Takes \d/);
  expect(harmText(language, content, 'ogre_warlord')).toMatch(/to 4 quarter hearts/);
});
