import { expect, test } from 'vitest';
import { readDataFolder } from '../../tools/data/index.ts';
import { hashData } from '../rules/hash.ts';
import { KINDS } from '../systems/index.ts';
import { checkedPartOf, contentFrom, parseContent, playRulesOf } from './index.ts';

const FILES = readDataFolder();
const PACK = {
  'pack.json': JSON.stringify({ id: 'sharp', name: 'Sharp', version: '1.0.0' }),
  'cards.json': JSON.stringify({ 'strike+': { cost: 2 } }),
  'rules/duel.json': JSON.stringify({ energy: 4 }),
};

/** A catalogue as its entries in order, and without what it last found. */
const printOf = (content) =>
  JSON.stringify({ ...content, memo: null }, (_, value) => (value?.describeUnknown ? value.entries() : value));

test.each([
  ["the game's own content", [FILES]],
  ['content with a pack', [FILES, PACK]],
])('%s comes through a build unchanged, with its scenarios apart', (_, packs) => {
  const part = (isScenario) =>
    packs.map((pack) =>
      Object.fromEntries(Object.entries(pack).filter(([file]) => file.startsWith('scenarios/') === isScenario)),
    );
  const whole = parseContent(packs, KINDS);
  const checked = checkedPartOf(whole, part(false), KINDS);
  const served = JSON.parse(JSON.stringify(checked));
  expect(served).toEqual(checked);
  expect(served.files['cards.json']).toBe('');

  const content = contentFrom(served, part(true), KINDS);
  expect(printOf(content) === printOf(whole)).toBe(true);
  expect(hashData(playRulesOf(content))).toBe(hashData(playRulesOf(whole)));
});
