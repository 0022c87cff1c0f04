import { expect, test } from 'vitest';
import { storageRisk } from './risk.ts';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)';
const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)';
const CHROME = 'AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0';

test.each([
  ['Safari on a phone', `${IPHONE} Version/17.5 Mobile/15E148 Safari/604.1`, {}, 'safari'],
  ['Chrome on an iPhone', `${IPHONE} CriOS/126.0 Mobile/15E148 Safari/604.1`, {}, 'safari'],
  ['Safari on a Mac', `${MAC} AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Safari/605.1.15`, {}, 'safari'],
  ['the Home Screen', `${IPHONE} Mobile/15E148`, { isInstalled: true }, null],
  ['Instagram', `${IPHONE} Mobile/15E148 Instagram 334.0.4.32.98`, {}, 'inApp'],
  ['KakaoTalk', `${IPHONE} Mobile/15E148 Safari/604.1 KAKAOTALK/25.4.1 (INAPP)`, {}, 'inApp'],
  ['an Android web view', `Mozilla/5.0 (Linux; Android 14; wv) ${CHROME} Mobile Safari/537.36`, {}, 'inApp'],
  ['Chrome on Android', `Mozilla/5.0 (Linux; Android 10; K) ${CHROME} Mobile Safari/537.36`, {}, null],
  ['Chrome on a Mac', `${MAC} ${CHROME} Safari/537.36`, {}, null],
  ['Firefox', 'Mozilla/5.0 (X11; Linux x86_64; rv:127.0) Gecko/20100101 Firefox/127.0', {}, null],
  ['another site’s frame', `${MAC} ${CHROME} Safari/537.36`, { isInForeignFrame: true }, 'frame'],
])('%s', (_, userAgent, more, risk) => {
  expect(storageRisk({ userAgent, isInstalled: false, isInForeignFrame: false, ...more })).toBe(risk);
});
