import { describe, expect, test } from 'vitest';
import { STILL, wounds } from '../../../../tools/testing/actives.ts';
import { echoDamageByRound, echoing } from '../../../../tools/testing/echo.ts';
import { content, monsterAt, SHEATHED, STURDY, scenario, seconds } from '../../../../tools/testing/index.ts';
import { addStacks, stacksOf } from './index.ts';

const give = (bearer, id, stacks, by = 'brand', echo = false) => addStacks(content, bearer, id, { by, echo, stacks });

function facing(kind, column, tuning = SHEATHED) {
  const game = scenario('hall', { monsters: [monsterAt(kind, column)], ...STURDY }, tuning);
  return [game, game.place.monsters[0]];
}

describe('Burn', () => {
  test('deals its stacks each second, and then a third of them go', () => {
    const [game, goblin] = facing('goblin', 16, STILL);
    give(goblin, 'burn', 9);
    give(goblin, 'vulnerable', 4);
    game.wait(seconds(8));
    expect(game.events('monsterHurt').map(({ t, damage }) => `${damage} at ${t / 1000}`)).toEqual(
      [9, 6, 4, 2, 1].map((damage, step) => `${damage} at ${step + 1}`),
    );
    expect([goblin.statuses, goblin.staggerImmuneTicks]).toEqual([[], 0]);
  });

  test('is shared among its givers, and only the echo’s part is marked as the echo’s', () => {
    const [game, goblin] = facing('goblin', 16, STILL);
    give(goblin, 'burn', 6, 'wildfire', true);
    give(goblin, 'burn', 2, 'brand');
    give(goblin, 'burn', 1, 'foxfire');
    game.wait(seconds(1));
    expect(game.events('monsterHurt')).toMatchObject([
      { by: 'burn', damage: 6, echo: true },
      { by: 'burn', damage: 3, echo: false },
    ]);
    expect(game.run.damage).toEqual({
      wildfire: { fight: 6, echo: 6, duel: 0 },
      brand: { fight: 2, duel: 0 },
      foxfire: { fight: 1, duel: 0 },
    });
  });

  test('kills once, and goes out with its bearer', () => {
    const [game, goblin] = facing('goblin', 16, STILL);
    goblin.health = 1;
    give(goblin, 'burn', 4, 'wildfire', true);
    give(goblin, 'burn', 4);
    game.wait(seconds(3));
    expect([wounds(game).length, game.events('monsterDied').length, goblin.statuses]).toEqual([1, 1, []]);
  });

  test('from a torch does not heap up, and counts for the weapon', () => {
    const hero = { equipment: { mainHand: { item: 'worn_sword' }, offHand: { item: 'torch' } } };
    const game = scenario('hall', { hero, monsters: [monsterAt('goblin', 15)], ...STURDY });
    expect(Math.max(...game.watch(seconds(10), () => stacksOf(game.place.monsters[0], 'burn')))).toBe(1);
    expect(game.events('monsterHurt')).toContainEqual(expect.objectContaining({ by: 'burn', damage: 1, echo: false }));
    expect(Object.keys(game.run.damage)).toEqual(['weapon']);
  });
});

test('a Vulnerable monster takes half as much again from any hit, for 1.5 s a stack', () => {
  const [game, goblin] = facing('goblin', 16, STILL);
  give(goblin, 'vulnerable', 2);
  game.wait(seconds(3) - 10);
  game.wound(goblin, 10);
  game.wait(10);
  game.wound(goblin, 10);
  expect(wounds(game).map(([, damage]) => damage)).toEqual([15, 10]);
});

describe('a Daunted monster', () => {
  const both = (column, measure) =>
    [0, 3].map((stacks) => {
      const [game, goblin] = facing('goblin', column);
      give(goblin, 'daunted', stacks);
      return measure(game, goblin);
    });

  test('moves more slowly', () => {
    const [usual, daunted] = both(26, (game, { body }) => Math.min(...game.watch(seconds(1.5), () => body.vx)));
    expect(daunted / usual).toBeCloseTo(0.6);
  });

  test('winds up for longer, and its blow takes as much', () => {
    const [usual, daunted] = both(15, (game, goblin) => {
      const { t } = game.next('windupStarted');
      return { harm: goblin.attack.blow.harm, ms: game.next('monsterStruck').t - t };
    });
    expect([daunted.harm, daunted.ms / usual.ms]).toEqual([usual.harm, expect.closeTo(1.4, 1)]);
  });
});

test('Strength adds to each of the echo’s hits, and to nothing else', () => {
  const game = echoing(['paper_talisman'], [16], { cards: { sickle: 1 } });
  give(game.run, 'strength', 4);
  expect(echoDamageByRound(game, 1)).toEqual([14]);
  const others = game.events('monsterHurt').filter(({ echo }) => !echo);
  expect(new Set(others.map(({ damage }) => damage))).toEqual(new Set([2]));
});

describe('Thorns', () => {
  test.each([
    ['takes the blow', 0],
    ['dodges it', -300],
  ])('wound an attacker once for each attack, when the hero %s', (_, awayPx) => {
    const [game] = facing('goblin', 15);
    give(game.run, 'thorns', 3, 'thorn_hedge', true);
    game.next('windupStarted');
    game.standAt({ x: game.body.x + awayPx, y: game.body.y });
    game.until(() => !game.place.monsters[0].attack);
    expect(game.events('monsterHurt').filter(({ by }) => by === 'thorns')).toMatchObject([{ damage: 3, echo: true }]);
    expect(game.events('attackRolled')).toHaveLength(awayPx ? 0 : 1);
  });

  test('never stop the blow that they answer', () => {
    const [game, goblin] = facing('goblin', 15);
    goblin.health = 1;
    give(game.run, 'thorns', 3);
    game.next('monsterDied');
    expect(game.events('attackRolled')).toHaveLength(1);
  });
});
