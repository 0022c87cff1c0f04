import { expect, test } from 'vitest';
import { carried } from '../../../../tools/testing/heroes.ts';
import { content, monsterAt, scenario, seconds } from '../../../../tools/testing/index.ts';

const RICH = { 'items.json': { torch: { dropChance: 0.3 }, mace: { dropChance: 0.3, dropLevel: 2 } } };
function slain(kind, count) {
  const game = scenario('hall', { monsters: Array(count).fill(monsterAt(kind, 16)) }, RICH);
  game.slay(game.place.monsters);
  return game;
}
const dropped = (game, id) => game.events('itemDropped').filter(({ item }) => item === id).length;

test('an item drops as often as the sheet says, from monsters of its level and above', () => {
  const [kobolds, goblins] = [slain('kobold', 600), slain('goblin', 600)];
  expect(dropped(kobolds, 'mace')).toBe(0);
  for (const count of [dropped(kobolds, 'torch'), dropped(goblins, 'mace')]) expect(count / 600).toBeCloseTo(0.3, 1);
});

test('what drops flies into the bag, and each kill gives its XP', () => {
  const game = slain('goblin', 12);
  game.wait(seconds(0.8));
  expect(carried(game)).toMatchObject({ torch: dropped(game, 'torch'), mace: dropped(game, 'mace') });
  expect(game.hero).toMatchObject({ xp: 60, level: 2 });
});

test('any monster drops the phoenix talisman 0.2 percent of the time', () => {
  expect(content.items.get('phoenix_talisman')).toMatchObject({ dropChance: 0.002, dropLevel: 1 });
});
