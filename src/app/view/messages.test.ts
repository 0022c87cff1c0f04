import { expect, test } from 'vitest';
import { content, scenario } from '../../../tools/testing/index.ts';
import { MessageLine } from './messages.ts';

const { messages } = content;

function lineAfter(...events) {
  const line = new MessageLine(messages);
  for (const event of events) line.hear(event);
  return line;
}

const secured = { t: 0, type: 'roomSecured', room: 1, boxes: 2 };

test("a pickup never replaces a secured room's line, but a refusal does", () => {
  const refusal = { t: 200, type: 'commandRefused', command: 'interact', reason: 'exitShut' };
  expect(lineAfter(secured, { t: 100, type: 'heroHealed' }).at(100)).toBe(secured);
  expect(lineAfter(secured, refusal).at(200)).toBe(refusal);
});

test.each(['roomSealed', 'roomSecured', 'boxOpened'])('%s keeps the line from embers and hearts', (type) => {
  const news = { t: 0, type, credits: 20 };
  const line = lineAfter(news, { t: 50, type: 'lanternFilled' }, { t: 100, type: 'heroHealed' });
  expect(line.at(100)).toEqual(news);
});

test('a line goes when its time is up', () => {
  expect(lineAfter(secured).at(messages.roomSecured.ms)).toBeNull();
});

test('boxes opened by one press are one sum', () => {
  const box = (t, credits) => ({ t, type: 'boxOpened', credits });
  expect(lineAfter(box(0, 9), box(10, 20), box(10, 25)).at(10).credits).toBe(45);
});

test("a line's time stops during an offer, but the news of that offer is not repeated", () => {
  const offer = [
    { t: 900, type: 'offerOpened' },
    { t: 60_000, type: 'offerChosen' },
  ];
  expect(lineAfter(secured, ...offer).at(60_100)).toBe(secured);
  expect(lineAfter({ t: 0, type: 'lanternFilled' }, ...offer).at(60_100)).toBeNull();
});

test('a stray key is not worth a line, and an ended run leaves none behind', () => {
  expect(lineAfter(secured, { t: 10, type: 'commandRefused', command: 'playCard', reason: 'notNow' }).at(10)).toBe(
    secured,
  );
  expect(lineAfter(secured, { t: 10, type: 'runEnded' }).at(10)).toBeNull();
});

test('the embers that fly in after a real fight fill the lantern under the secured line', () => {
  const rooms = ['practice-hall', 'practice-horde', 'practice-horde', 'practice-exit'];
  const game = scenario('horde-fight', { rooms });
  game.next('roomSealed');
  game.slay();
  game.next('lanternFilled');
  expect(lineAfter(...game.log).at(game.now).type).toBe('roomSecured');
});

test("the gate's news waits for the last room's", () => {
  const gate = { t: 0, type: 'exitOpened', reason: 'complete' };
  const line = lineAfter(secured, gate);
  const { roomSecured, exitOpened } = messages;
  expect([0, roomSecured.ms, roomSecured.ms + exitOpened.ms].map((ms) => line.at(ms))).toEqual([secured, gate, null]);
});

test('a level and a find wait their turn behind the room that they came with', () => {
  const [level, find] = [
    { t: 0, type: 'levelGained' },
    { t: 300, type: 'itemFound' },
  ];
  const line = lineAfter(level, secured, find);
  const { roomSecured, levelGained } = messages;
  expect([300, roomSecured.ms, roomSecured.ms + levelGained.ms].map((ms) => line.at(ms))).toEqual([
    secured,
    level,
    find,
  ]);
});

test('a hero who eats on growing hungry is told only of the meal', () => {
  const game = scenario('movement', { hero: { satiation: 301, bag: [{ item: 'rice_ball' }] } });
  const meal = game.next('itemUsed');
  expect(lineAfter(...game.log.filter(({ t }) => t === meal.t)).at(meal.t)).toBe(meal);
});

test('what a menu has refused is not said again in play', () => {
  expect(lineAfter({ t: 0, type: 'commandRefused', command: 'equip', reason: 'tooHeavy' }).at(0)).toBeNull();
});

test('a skipped offer lets the line run out', () => {
  const line = lineAfter(secured, { t: 900, type: 'offerOpened' }, { t: 5000, type: 'offerSkipped' });
  expect(line.at(5000 + messages.roomSecured.ms)).toBeNull();
});

test('a relic is announced, unless the pedlar has just sold it', () => {
  const relic = { t: 10, type: 'relicGained', relic: 'flint' };
  const bought = [{ t: 0, type: 'visitStarted', kind: 'stall' }, relic, { t: 10, type: 'visitEnded' }];
  expect(lineAfter(...bought).at(10)).toBeNull();
  expect(lineAfter(...bought, relic).at(10)).toBe(relic);
});

test.each(['purseLeft', 'personRescued'])('%s is said in full once the result has closed', (type) => {
  const news = { t: 0, type };
  const home = [
    { t: 0, type: 'villageEntered' },
    { t: 60_000, type: 'runClosed' },
  ];
  const line = lineAfter({ t: 0, type: 'runEnded' }, news, ...home);
  expect([59_999, 60_000].map((ms) => line.at(ms + messages[type].ms))).toEqual([news, null]);
  expect(lineAfter({ t: 0, type: 'runEnded' }, ...home).at(60_000)).toBeNull();
});

test('a heap of finds does not push out the news of the boss’s door', () => {
  const door = { t: 0, type: 'bossDoorOpened' };
  const finds = [1, 2, 3].map((t) => ({ t, type: 'itemFound' }));
  expect(lineAfter(secured, door, ...finds).at(messages.roomSecured.ms)).toBe(door);
});
