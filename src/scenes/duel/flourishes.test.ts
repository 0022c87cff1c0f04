import { expect, test } from 'vitest';
import { content, tuned } from '../../../tools/testing/index.ts';
import { SHIPPED, shipped } from '../../../tools/testing/shipped.ts';
import { atTable, nextTurn, playCard, sparring } from '../../../tools/testing/table.ts';
import { Game } from '../../app/game.ts';
import { Pen } from '../paint/pen.ts';
import { Flourishes, lookOf } from './flourishes.ts';

const CARDS = [...shipped.cards.ids(), ...shipped.actives.ids(), ...shipped.awakenings.ids()];

/** What is shown as a card is played, and then as the turn goes round. */
function shownFor(card) {
  const game = atTable({}, { ...SHIPPED, ...sparring() });
  Object.assign(game.duel, { energy: 99 });
  game.duel.hero.block = 5;
  for (const enemy of game.duel.enemies) enemy.statuses.burn = 1;
  const flourishes = new Flourishes();
  const during = (act) => {
    const heard = game.log.length;
    act();
    return game.log.slice(heard).flatMap((event) => flourishes.hear(event, new Game(game.sim)));
  };
  const played = during(() => expect(playCard(game, card)).toBeNull());
  return { played, later: during(() => nextTurn(game)), foes: game.place.monsters.map(({ body }) => body.x) };
}

const named = (particles, name) => particles.filter((particle) => particle.name === name);

test('every card is seen as it is played, and no two alike', () => {
  const looks = CARDS.map((card) => [card, JSON.stringify(shownFor(card).played)]);
  expect(looks.filter(([, look]) => look === '[]')).toEqual([]);
  const twins = looks.filter(([card, look]) => looks.some(([other, its]) => other !== card && its === look));
  expect(twins.map(([card]) => card)).toEqual([]);
});

test('a card that was added as data alone has a look too', () => {
  const added = tuned({
    'cards.json': { brace: content.cards.get('defend') },
    'strings/en/content.json': { card: { brace: 'Brace' } },
  });
  expect(lookOf({ content: added, world: atTable().world }, 'brace').cast).toBeDefined();
});

test('each of several blows has a missile of its own, one after another', () => {
  const [first, second] = named(shownFor('paper_talisman').played, 'fx/talisman');
  expect(second.delayMs).toBeGreaterThan(first.delayMs);
});

test.each([
  ['thunder_general', 'fx/thunderbolt'],
  ['wildfire', 'fx/blaze'],
])('%s, which reaches every monster, is seen at each', (card, name) => {
  const { played, foes } = shownFor(card);
  expect(new Set(named(played, name).map(({ x }) => x))).toEqual(new Set(foes));
});

test('a blow that comes later is seen when it comes', () => {
  const { played, later } = shownFor('spark_kite');
  expect(named(played, 'fx/thunderbolt')).toEqual([]);
  expect(named(later, 'fx/thunderbolt')).not.toEqual([]);
});

test('a hound stays while its Power does, and a kite until it has struck', () => {
  const game = atTable();
  const standing = () => {
    const names = [];
    new Flourishes().paint({
      pen: new Pen({ stamp: ({ name }) => names.push(name) }),
      game: new Game(game.sim),
      now: 0,
    });
    return names;
  };
  for (const card of ['sapsal_dog', 'spark_kite', 'dig_in']) playCard(game, card);
  expect(standing()).toEqual(['fx/sapsal_leap', 'fx/kite']);
  nextTurn(game);
  expect(standing()).toEqual(['fx/sapsal_leap']);
});

test('a hex flies from the monster that casts it to the hero', () => {
  const game = atTable();
  const [{ id, body }] = game.place.monsters;
  const [bolt] = named(
    new Flourishes().hear({ type: 'enemyActed', id, intent: 'Weaken' }, new Game(game.sim)),
    'fx/spirit_bolt',
  );
  expect(Math.abs(bolt.x - body.x)).toBeLessThan(30);
  expect(bolt.x + bolt.flight.x).toBeCloseTo(game.body.x);
});
