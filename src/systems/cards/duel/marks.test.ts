import { expect, test } from 'vitest';
import { shipped } from '../../../../tools/testing/shipped.ts';
import { atTable, deal, nextTurn, playCard, sparring } from '../../../../tools/testing/table.ts';
import { Planner } from '../../../bots/duel/plan.ts';
import { seeDuel } from '../../../bots/duel/seen.ts';
import { observe } from '../../../bots/observe.ts';
import { familiarOf } from '../../../content/index.ts';
import { preview } from '../../queries/index.ts';

const ghost = { monster: 'goblin', cost: 0, type: 'Attack', effects: [{ kind: 'damage', amount: 30 }] };
const BINDABLE = { ...sparring(), 'familiars.json': { familiar_goblin: ghost } };

/** The goblin, which is marked, has that much HP left. */
function withMarked(hp, scene = {}, tuning = {}) {
  const game = atTable(scene, { ...BINDABLE, ...tuning });
  const marked = game.duel.enemies[1];
  marked.hp = hp;
  return { game, marked };
}

test.each([
  [1, 6, true],
  [1, 4, true],
  [1, 3, false],
  [2, 2, true],
  [2, 1, false],
])('in act %i, a Strike on %i HP binds: %s, as the preview says', (act, hp, binds) => {
  const { game, marked } = withMarked(hp, { act });
  const move = { type: 'playCard', uid: deal(game, 'strike'), target: marked.id };
  expect(preview(game.sim, move).enemies).toMatchObject([{ dies: true, binds }]);
  game.send(move);
  expect(game.events('monsterBound').map(({ monster }) => monster)).toEqual(binds ? ['goblin'] : []);
  expect(game.world.home.bound).toEqual(binds ? ['goblin'] : []);
});

test('Burn binds nothing, and one with no familiar is not marked', () => {
  const { game, marked } = withMarked(3);
  playCard(game, 'ember_flick', marked.id);
  nextTurn(game);
  expect([marked.hp, marked.bound, game.duel.enemies[0].spare]).toEqual([0, false, null]);
});

test('perks mark more monsters, and widen the mark', () => {
  const relics = { 'relics.json': { flint: { perks: { bindSpare: 3, extraMarks: 1 } } } };
  const spares = [[], ['flint']].map((held) => {
    const { game } = withMarked(9, { lineup: ['goblin', 'goblin', 'goblin'], relics: held }, relics);
    return game.duel.enemies.flatMap(({ spare }) => spare ?? []);
  });
  expect(spares).toEqual([[2], [5, 5]]);
});

test('the prize offers the familiar after its techniques, and it joins the deck', () => {
  const { game, marked } = withMarked(6);
  game.duel.enemies[0].hp = 1;
  for (const { id } of [marked, game.duel.enemies[0]]) playCard(game, 'strike', id);
  game.next('duelWon');
  expect(game.run.reward.cards.indexOf('familiar_goblin')).toBe(3);
  game.send({ type: 'chooseReward', index: 3 });
  expect(game.run.build.deck.at(-1).id).toBe('familiar_goblin');
});

test('a bot finishes the marked with the card that binds it', () => {
  const { game, marked } = withMarked(5);
  Object.assign(game.duel, { hand: [], energy: 2 });
  game.duel.enemies[0].hp = 0;
  game.duel.targetId = marked.id;
  const [, strike] = ['Brandish', 'strike'].map((card) => deal(game, card));
  const resources = () => observe(game.sim).resources();
  expect(new Planner(game.sim.content).next(seeDuel(game.sim), resources)).toMatchObject({ uid: strike });
});

test.each(shipped.regions.entries())(
  '%s has eight line-ups, with threes and fours, and one to bind in each',
  (_, region) => {
    const { lineups, elites } = region;
    expect(lineups.length).toBeGreaterThanOrEqual(8);
    expect(lineups.map(({ length }) => length)).toEqual(expect.arrayContaining([3, 4]));
    expect([...lineups, ...elites].filter((lineup) => !lineup.some((id) => familiarOf(shipped, id)))).toEqual([]);
  },
);
