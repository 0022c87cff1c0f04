import { expect, test } from 'vitest';
import { content } from '../../../tools/testing/index.ts';
import { createLanguage } from '../../platform/language.ts';
import { FloatingNumbers } from './numbers.ts';

const language = createLanguage(content, 'en');
const hurt = (t, id, damage, more = {}) => ({ type: 'monsterHurt', t, id, damage, by: 'card', ...more });

/** What is written at `now`, after these events among monsters that stand at `xs`. */
function written(xs, events, now, duel = null) {
  const monsters = xs.map((x, id) => ({ id, body: { x, y: 0 }, size: { w: 30, h: 40 } }));
  const world = { run: { duel }, place: { monsters, avatar: { body: { x: -500, y: 0 } } } };
  const game = { world, content, viewport: { zoom: 1, enlargement: () => 1, toScreen: (point) => point } };
  const numbers = new FloatingNumbers();
  for (const event of events) numbers.hear(event, { game, language });
  const texts = [];
  numbers.paint({ game, now, pen: { write: (text, at, style) => texts.push({ text, ...at, ...style }) } });
  return texts;
}

const shown = (...given) => written(...given).map(({ text }) => text);

test('quick blows on one monster count up as one number', () => {
  expect(shown([0], [hurt(0, 0, 3), hurt(200, 0, 4), hurt(400, 0, 5)], 450)).toEqual(['12']);
});

test('a blow that is shown late is not counted before its time', () => {
  const events = [hurt(0, 0, 3), hurt(100, 0, 4, { numberDelayMs: 200 })];
  expect([200, 300].map((now) => shown([0], events, now))).toEqual([['3'], ['7']]);
});

test('a blow after a pause, on a monster far off, or of the weapon has a number of its own', () => {
  expect(shown([0], [hurt(0, 0, 3), hurt(700, 0, 4)], 700)).toEqual(['3', '4']);
  expect(shown([0, 200], [hurt(0, 0, 3), hurt(0, 1, 4)], 0)).toEqual(['3', '4']);
  expect(shown([0], [hurt(0, 0, 3), hurt(0, 0, 9, { by: 'weapon' })], 0)).toEqual(['3', '9']);
});

test('a horde struck all at once shows a few numbers that add up to all the damage', () => {
  const xs = Array.from({ length: 34 }, (_, id) => id * 25);
  const texts = shown(
    xs,
    [0, 100, 200].flatMap((t) => xs.map((_, id) => hurt(t, id, 2))),
    200,
  );
  expect(texts.length).toBeLessThanOrEqual(3);
  expect(texts.reduce((sum, text) => sum + Number(text), 0)).toBe(34 * 3 * 2);
});

test('sums that grow side by side keep a gap, so that two are never read as one', () => {
  const xs = [0, 40];
  const blows = [2, 60, 60].flatMap((damage, nth) =>
    xs.map((_, id) => hurt(100 * nth, id, damage, { echo: id === 1 })),
  );
  const [left, right] = written(xs, blows, 400);
  const digitPx = 0.55 * left.size * left.scale;
  expect([left.text, right.text]).toEqual(['122', '122']);
  expect(right.x - left.x - 3 * digitPx).toBeGreaterThan(digitPx / 2);
});

test('a status and a scratch have no number, nor has a small blow beside a great one', () => {
  expect(shown([0], [hurt(0, 0, 9, { by: 'burn' }), hurt(0, 0, 1)], 0)).toEqual([]);
  expect(shown([0, 200], [hurt(0, 0, 20, { by: 'weapon' }), hurt(0, 1, 3)], 0)).toEqual(['20']);
});

test('the echo counts apart from the actives, in a colour of its own, however small its blow', () => {
  const [active, echo] = written([0], [hurt(0, 0, 30), hurt(0, 0, 3, { echo: true })], 0);
  expect([active.text, echo.text]).toEqual(['30', '3']);
  expect(echo.colour).not.toBe(active.colour);
});

test('in a duel, neighbours keep their own numbers', () => {
  const blow = (target) => ({ type: 'duelHit', t: 0, target, damage: 4 });
  expect(shown([0, 20], [blow(0), blow(1), blow(1)], 200, { enemies: [] })).toEqual(['4', '8']);
});

test('the numbers of a fight are gone as its duel begins', () => {
  expect(shown([0], [hurt(0, 0, 3), { type: 'duelStarted', t: 0 }], 100)).toEqual([]);
});

test('repeated misses are said once, and all is gone a second later', () => {
  const miss = (t) => ({ type: 'attackRolled', t, by: 'hero', target: 0, hit: false });
  expect([400, 1400].map((now) => shown([0], [miss(0), miss(100)], now))).toEqual([['Miss'], []]);
});

test('a miss is left unsaid when the screen is full of numbers', () => {
  const xs = Array.from({ length: 12 }, (_, id) => id * 80);
  const miss = { type: 'attackRolled', t: 0, by: 'hero', target: 0, hit: false };
  expect(shown(xs, [...xs.map((_, id) => hurt(0, id, 2)), miss], 400)).not.toContain('Miss');
});
