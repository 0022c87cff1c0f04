import { describe, expect, test } from 'vitest';
import { STILL } from '../../../../tools/testing/actives.ts';
import { scenario } from '../../../../tools/testing/index.ts';
import { onBoth as all, atTable, changesFrom } from '../../../../tools/testing/table.ts';

const inHall = (overrides, tuning = STILL) => scenario('hall', overrides, tuning);

describe('potions', () => {
  const POTIONS = {
    fire_wine: all('burn', 6),
    iron_tea: { block: 15 },
    thunder_water: { 'b.hurt': 20 },
    tiger_wine: { strength: 3 },
    clear_spring: { energy: 2, hand: 2 },
    ginseng_tonic: { spirit: 12 },
  };

  test.each(Object.keys(POTIONS))('%s, at the second enemy, is free and is used up', (id) => {
    const game = atTable({ potions: [id] });
    const drink = () => game.send({ type: 'drinkPotion', index: 0, target: game.duel.enemies[1].id });
    expect(changesFrom(game, drink)).toEqual(POTIONS[id]);
    expect(drink()).toBe('noSuchChoice');
  });

  test('outside a duel only the tonic can be drunk, and any can be poured away', () => {
    const game = inHall({ potions: ['iron_tea', 'ginseng_tonic'], quarters: 1 });
    expect([0, 1].map((index) => game.send({ type: 'drinkPotion', index }))).toEqual(['onlyInDuel', null]);
    expect([game.run.quarters, game.run.build.potions]).toEqual([3, ['iron_tea']]);
    game.send({ type: 'discardPotion', index: 0 });
    expect(game.run.build.potions).toEqual([]);
  });

  test("none is drunk in the enemies' turn", () => {
    const game = atTable({ potions: ['iron_tea'] });
    game.send({ type: 'endTurn' });
    expect(game.send({ type: 'drinkPotion', index: 0 })).toBe('notNow');
  });
});
