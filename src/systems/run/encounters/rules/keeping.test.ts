import { describe, expect, test } from 'vitest';
import { content, scenario, type TestGame } from '../../../../../tools/testing/index.ts';
import { shipped } from '../../../../../tools/testing/shipped.ts';
import { distance } from '../../../../rules/geometry.ts';
import { px } from '../../../../rules/units.ts';
import { dealRules, generateMap } from '../../../place/dungeon/index.ts';

const effects = [{ kind: 'gold', amount: 7 }];
const mark = { art: 'objects/rule_candle', away: 10, radius: 2 };

/** The pack has risen, and stays where it is. */
function under(rule: object): TestGame {
  const words = { roomRule: { tried: { name: 'Tried', line: 'Try.', broken: 'Lost.' } } };
  const tuning = { 'room-rules.json': { tried: { effects, ...rule } }, 'strings/en/roomRules.json': words };
  const game = scenario('rule-circle', { roomRules: ['tried'], cards: {} }, tuning);
  game.next('packRisen');
  for (const monster of game.place.monsters) monster.risingTicks = 1e6;
  return game;
}

function goToMark(game: TestGame): void {
  const { x, y } = game.place.rule?.mark ?? game.body;
  game.standAt({ x, y });
}

function outcomeOf(game: TestGame) {
  return { kept: game.events('roomRuleKept').length, broken: game.events('roomRuleBroken').length };
}

describe('a rule', () => {
  test('to hold fills only at its mark, and pays once', () => {
    const game = under({ kind: 'hold', mark, holdMs: 1000 });
    game.wait(1500);
    expect(game.place.rule?.meter).toBe(0);
    goToMark(game);
    game.wait(2000);
    expect(game.run.gold).toBe(7);
    game.slay();
    game.next('roomSecured');
    expect(outcomeOf(game)).toEqual({ kept: 1, broken: 0 });
  });

  test('to tend is kept by coming back, and once lost costs only its own gift', () => {
    const game = under({ kind: 'last', mark, drains: 'away', drainMs: 1000, refillMs: 200 });
    const door = { x: game.body.x, y: game.body.y };
    game.wait(800);
    goToMark(game);
    game.wait(2000);
    expect(game.place.rule).toMatchObject({ outcome: 'open', meter: 1 });
    game.standAt(door);
    game.next('roomRuleBroken', 1100);
    game.slay();
    expect(game.next('prizeWon').prize).toBe('gold');
    expect([outcomeOf(game), game.place.barriers, game.run.gold]).toEqual([{ kept: 0, broken: 1 }, [], 45]);
  });

  test('of water drowns the floor, and not the high ledges', () => {
    const flood = { kind: 'last', drains: 'inWater', drainMs: 500, water: { riseMs: 500, dryShare: 0.4 } };
    const [low, high] = [under(flood), under(flood)];
    high.standAt({ x: high.body.x, y: high.body.y - px(9) });
    for (const game of [low, high]) {
      game.wait(1500);
      game.slay();
      game.next('roomSecured');
    }
    expect([outcomeOf(low).kept, outcomeOf(high).kept]).toEqual([0, 1]);
  });

  test('to touch has a mark that runs from the hero, and another after each touch', () => {
    const game = under({
      kind: 'touch',
      times: 2,
      mark: { ...mark, radius: 1, moves: { how: 'flees', speed: 5, within: 20 } },
    });
    const gap = (): number => distance(game.body, game.place.rule?.mark ?? game.body);
    const before = gap();
    game.wait(600);
    expect(gap()).toBeGreaterThan(before);
    goToMark(game);
    expect(game.place.rule).toMatchObject({ done: 1, outcome: 'open' });
    expect(gap()).toBeGreaterThan(px(2));
    goToMark(game);
    expect(outcomeOf(game).kept).toBe(1);
  });

  test.each([true, false])('to ring counts a ring at its mark (%s), and stands still through it', (isAtMark) => {
    const game = under({ kind: 'count', event: 'bellRung', times: 1, mark });
    if (isAtMark) goToMark(game);
    const [monster] = game.place.monsters;
    Object.assign(monster ?? {}, { risingTicks: 0, body: { ...game.body, x: game.body.x + px(2) } });
    const ticks = game.place.rule?.ticks;
    expect(game.ring()).toBeNull();
    game.banish();
    expect(game.place.rule?.ticks).toBe(ticks);
    game.slay();
    game.hold('right', 100);
    expect(outcomeOf(game)).toEqual({ kept: Number(isAtMark), broken: Number(!isAtMark) });
  });

  test.each(content.roomRules.ids())('%s goes on from a save as if unbroken, and holds no room shut', (rule) => {
    const game = scenario('rule-circle', { roomRules: [rule] });
    game.wait(2000);
    const restored = game.restored();
    for (const each of [game, restored]) {
      each.hold('right', 1200);
      each.slay();
      each.wait(20);
    }
    expect(restored.hash).toBe(game.hash);
    const { kept, broken } = outcomeOf(game);
    expect([kept + broken, game.place.encounter, game.place.rule]).toEqual([1, null, null]);
  });
});

test("about half the horde rooms have a rule, never a run's first, and all come before any comes twice", () => {
  for (const seed of ['a', 'b', 'c']) {
    const rooms = shipped.acts.all().flatMap((act) => dealRules(shipped, seed, act, generateMap(shipped, seed, act)));
    const rules = rooms.filter(Boolean);
    expect(rooms[0]).toBeUndefined();
    expect(rules.length / rooms.length).toBeCloseTo(0.5, 1);
    expect(new Set(rules).size).toBe(Math.min(rules.length, shipped.roomRules.size));
  }
});
