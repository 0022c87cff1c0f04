import { expect, test } from 'vitest';
import { scenario, type TestGame } from '../../../../tools/testing/index.ts';
import { CHEST, MIMIC, WAGER } from '../../../entities/index.ts';
import { px } from '../../../rules/units.ts';
import { wagerInReach } from '../../queries/index.ts';
import { isOdd } from './oddBoxes.ts';

function inAct(fields: object) {
  return { 'acts.json': { old_crypt: fields } };
}

/** A secured room with that odd box, whose other boxes have been opened. */
function beside(look: string, winsFrom = 11) {
  const oddBoxes = {
    wager: { chance: Number(look === WAGER), winsFrom, pays: 2 },
    mimic: { chance: Number(look === MIMIC), monster: 'goblin', boxes: 4 },
  };
  const game = scenario('rule-circle', { roomRules: [], prizes: [], fights: 1 }, inAct({ oddBoxes }));
  game.next('packRisen');
  game.slay();
  const { boxes } = game.next('roomSecured');
  const odd = game.place.boxes.find(isOdd);
  if (!odd) throw new Error('There is no odd box');
  expect([odd.look, game.place.boxes.length]).toEqual([look, boxes + 1]);
  for (const box of game.place.boxes.filter((box) => box !== odd)) if (!box.opened) open(game, box);
  expect(odd.opened).toBe(false);
  return { game, odd };
}

function open(game: TestGame, { x, y }: { x: number; y: number }): void {
  game.standAt({ x, y });
  game.send({ type: 'interact' });
}

test.each([
  [1, 3],
  [20, 0],
])("a wager that wins from %i leaves %i times the room's credits", (winsFrom, times) => {
  const { game, odd } = beside(WAGER, winsFrom);
  const stake = game.run.credits;
  open(game, odd);
  expect(stake).toBeGreaterThan(0);
  expect(game.run.credits).toBe(stake * times);
});

test('a wager asks nothing of a hero with no credits, and gives the least that a box does', () => {
  const { game, odd } = beside(WAGER, 20);
  game.standAt({ x: odd.x, y: odd.y });
  expect(wagerInReach(game.sim)?.stake).toBe(game.run.credits);
  game.run.credits = 0;
  expect(wagerInReach(game.sim)).toBeNull();
  open(game, odd);
  expect([odd.opened, game.run.credits, game.events('wagerSettled')]).toEqual([true, 18, []]);
});

test('a mimic wakes only to a press of its own, bars no door, and leaves its hoard', () => {
  const { game, odd } = beside(MIMIC);
  open(game, odd);
  const awake = game.place.monsters.filter(({ source }) => source === 'placed');
  expect([awake.length, game.place.barriers, game.place.boxes.some(isOdd)]).toEqual([1, [], false]);
  game.slay(awake);
  expect(game.place.boxes.find(({ opened }) => !opened)?.credits).toBeGreaterThanOrEqual(4 * 18);
});

test('a secret opens to a hero who stands still at it, once', () => {
  const secret = { effects: [{ kind: 'gold', amount: 7 }], waitMs: 1000, reach: 1.2, heardWithin: 8 };
  const game = scenario('explored', {}, inAct({ secret }));
  const { x, y } = game.place.secret ?? game.body;
  const { gold } = game.run;
  game.standAt({ x, y });
  game.wait(800);
  game.hold('right', 30);
  game.wait(800);
  expect([game.events('secretHeard').length, game.events('secretFound').length]).toEqual([1, 0]);
  game.wait(2000);
  expect([game.events('secretFound').length, game.run.gold - gold]).toEqual([1, 7]);
  expect(game.place.boxes.at(-1)).toMatchObject({ look: CHEST, x, y });
});

test('after a first fight a run gathers speed along the floor, and loses it in the air', () => {
  const tailwind = { fromStick: 0.9, gain: 2.5, most: 1.5 };
  const [before, after] = [0, 1].map((fights) => {
    const game = scenario('hall', { fights }, inAct({ tailwind }));
    game.press('right');
    game.wait(400);
    const onFloor = game.body.vx;
    game.hold('jump', 150);
    return [onFloor, game.body.vx];
  });
  expect(before).toEqual([px(8), px(8)]);
  expect(after).toEqual([px(12), px(8)]);
});
