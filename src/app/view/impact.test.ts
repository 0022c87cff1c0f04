import { expect, test } from 'vitest';
import { content } from '../../../tools/testing/index.ts';
import { Clock } from '../clock.ts';
import { DUEL_BLOW_MS, HitStop, impactOf } from './impact.ts';

const cut = (damage, t = 0, by = 'weapon') => ({ type: 'monsterHurt', t, damage, by });

function freezesFor(events) {
  const freezes = [];
  const hitStop = new HitStop({ freeze: (ms) => freezes.push(ms) });
  for (const event of events) hitStop.hear(event, content);
  return freezes;
}

test.each([
  ['taken', [1, 2, 3, 4].map((quarters) => ({ type: 'heroHurt', quarters }))],
  ['dealt', content.feedback.dealt.map(({ damage }) => cut(damage))],
])('shake and freeze grow with the damage %s', (_, blows) => {
  const felt = blows.map((blow) => impactOf(blow, content));
  for (const [index, { shakePx, freezeMs }] of felt.slice(1).entries()) {
    expect(shakePx).toBeGreaterThan(felt[index].shakePx);
    expect(freezeMs).toBeGreaterThan(felt[index].freezeMs);
  }
});

test('light cuts and the blows of cards never stop the game', () => {
  expect(freezesFor([cut(1), cut(99, 5000, 'any_card')])).toEqual([]);
});

test('a cut through a crowd freezes once, but a wound just after it is still felt', () => {
  const wound = { type: 'heroHurt', t: 200, quarters: 4 };
  const once = impactOf(cut(12), content).freezeMs;
  const freezes = freezesFor([cut(12), cut(12), cut(12, 100), wound, cut(12, 2000)]);
  expect(freezes).toEqual([once, content.feedback.hurt[3].freezeMs, once]);
});

test('a duel freezes as the blow is seen to land, not as the card is played', () => {
  const clock = new Clock();
  const blow = { type: 'duelHit', t: 0, target: 1, damage: 40 };
  clock.advance(0, true);
  new HitStop(clock).hear(blow, content);
  const thawsAt = DUEL_BLOW_MS + impactOf(blow, content).freezeMs;
  expect([DUEL_BLOW_MS, thawsAt, thawsAt + 10].map((now) => clock.advance(now, true))).toEqual([11, 0, 1]);
});
