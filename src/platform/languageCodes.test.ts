import { expect, test } from 'vitest';
import { matchLanguage } from './languageCodes.ts';

const SHIPPED = ['en', 'ko', 'es', 'ja', 'zh-Hans', 'en-XA'];
const MORE = [...SHIPPED, 'zh-TW', 'es-419', 'pt-BR', 'pt-PT'];

test.each([
  [['ko-KR'], SHIPPED, 'ko'],
  [['JA_jp'], SHIPPED, 'ja'],
  [['en-GB'], SHIPPED, 'en'],
  [['en-XA'], SHIPPED, 'en-XA'],
  [['zh'], SHIPPED, 'zh-Hans'],
  [['zh-SG'], SHIPPED, 'zh-Hans'],
  [['zh-TW', 'zh', 'ja'], SHIPPED, 'ja'],
  [['zh-TW', 'zh-CN', 'en'], SHIPPED, 'zh-Hans'],
  [['zh-HK'], MORE, 'zh-TW'],
  [['zh-Hant'], MORE, 'zh-TW'],
  [['es-419'], SHIPPED, 'es'],
  [['es-MX', 'es'], MORE, 'es-419'],
  [['es-ES'], MORE, 'es'],
  [['pt'], MORE, 'pt-BR'],
  [['pt-AO'], MORE, 'pt-PT'],
  [['pt-PT'], ['en', 'pt-BR'], 'pt-BR'],
  [['fr-FR', 'fr', 'es'], SHIPPED, 'es'],
  [['auto', '', '<b>', null, 7], SHIPPED, undefined],
])('%j among %j is %s', (wishes, codes, code) => {
  expect(matchLanguage(wishes, codes)).toBe(code);
});
