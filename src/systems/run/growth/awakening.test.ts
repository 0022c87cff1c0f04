import { describe, expect, test } from 'vitest';
import { content, scenario, seeds } from '../../../../tools/testing/index.ts';
import { shipped } from '../../../../tools/testing/shipped.ts';
import { pairsOf } from '../../../content/index.ts';
import { awaitingChest, awakeningChoicesOf, deckOf, rerollsOf } from '../../queries/index.ts';

const HERE = { column: 14, row: 15 };

function opening(cards, overrides = {}) {
  const game = scenario('hall', { cards, chests: [HERE], ...overrides });
  game.wait(500);
  expect(game.events('cardAwakened')).toEqual([]);
  game.send({ type: 'interact' });
  return game;
}

describe.each(content.awakenings.all())('$id', ({ id, active, passive }) => {
  test('always comes of level 5, its passive and a chest', () => {
    for (const seed of seeds(5)) {
      const game = opening({ [active]: 5, [passive]: 1 }, { seed });
      expect(game.events('cardAwakened')).toMatchObject([{ card: active, awakening: id }]);
      expect([game.screen, game.events('cardRaised'), game.world.home.found.at(-1)]).toEqual(['awakening', [], id]);
      expect(deckOf(game.sim)[0]).toEqual({ id, level: 1 });
    }
  });

  test('does not come at level 4, or with every other passive; the chest raises a card instead', () => {
    const others = Object.fromEntries(
      content.passives.ids().flatMap((other) => (other === passive ? [] : [[other, 1]])),
    );
    for (const cards of [
      { [active]: 4, [passive]: 1 },
      { [active]: 5, ...others },
    ]) {
      const game = opening(cards);
      expect([game.events('cardAwakened').length, game.events('cardRaised').length]).toEqual([0, 1]);
    }
  });
});

test('every shipped active and passive is in one or two pairs', () => {
  const halves = [...shipped.actives.ids(), ...shipped.passives.ids()];
  expect(halves.filter((half) => ![1, 2].includes(pairsOf(shipped, half).length))).toEqual([]);
  expect(new Set(shipped.awakenings.all().map(({ active, passive }) => `${active} ${passive}`)).size).toBe(
    shipped.awakenings.ids().length,
  );
});

test('a box is no chest', () => {
  const game = scenario('hall', { cards: { sickle: 5, whetstone: 1 }, chests: [HERE] });
  game.place.boxes[0].look = 'safe';
  game.send({ type: 'interact' });
  expect([game.events('boxOpened').length, awaitingChest(game.sim)]).toEqual([1, ['sickle']]);
});

test('one chest awakens all that are ready, each shown in turn, and none twice', () => {
  const game = opening({ sickle: 5, whetstone: 1, foxfire: 5, straw_sandals: 1 }, { chests: [HERE, HERE] });
  expect(game.run.awakenings).toEqual(['crescent_moon', 'nine_tails']);
  const screens = [1, 2].map(() => game.send({ type: 'dismissAwakening' }) ?? game.screen);
  expect([screens, game.events('cardRaised').length]).toEqual([['awakening', 'play'], 1]);
});

describe('an active with two awakenings', () => {
  const harvest = { passive: 'incense', fight: { damage: 40 }, duel: content.actives.get('sickle').duel };
  const TWO = {
    'actives.json': { sickle: { awakenings: { harvest } } },
    'strings/en/content.json': { card: { harvest: 'Harvest' } },
  };
  function opened(cards) {
    const game = scenario('hall', { cards: { sickle: 5, ...cards }, chests: [HERE] }, TWO);
    game.wait(500);
    game.send({ type: 'interact' });
    return game;
  }

  test('goes the way of the passive that is held', () => {
    expect(deckOf(opened({ incense: 1 }).sim)[0].id).toBe('harvest');
  });

  test('waits for a choice when both are held, and then shows the chosen one', () => {
    const game = opened({ incense: 1, whetstone: 1 });
    expect([awakeningChoicesOf(game.sim), game.events('cardAwakened')]).toEqual([['crescent_moon', 'harvest'], []]);
    const answers = [2, 1, 0].map((index) => game.send({ type: 'chooseAwakening', index }));
    expect(answers).toEqual(['noSuchChoice', null, 'noSuchChoice']);
    expect([game.run.awakenings, deckOf(game.sim)[0].id]).toEqual([['harvest'], 'harvest']);
  });

  test('has its first when the choice is dismissed, or a save does not say which', () => {
    const game = opened({ incense: 1, whetstone: 1 });
    game.send({ type: 'dismissAwakening' });
    expect([game.screen, deckOf(game.sim)[0].id]).toEqual(['play', 'crescent_moon']);
    game.run.build.actives[0].awakening = undefined;
    expect(deckOf(game.sim)[0].id).toBe('crescent_moon');
  });
});

describe('an offer', () => {
  const ids = ({ run }) => run.offer.map(({ id }) => id);
  const FULL = {
    weapon: 5,
    sickle: 5,
    foxfire: 5,
    red_beans: 5,
    spark_kite: 5,
    whetstone: 3,
    ginseng: 2,
    incense: 3,
    inkstone: 3,
  };

  function offered(cards, seed = 'offer') {
    const game = scenario('hall', { seed, cards, embers: 12 });
    game.run.lantern.spent += 1;
    game.run.lantern.filled += 1;
    game.next('offerOpened');
    return game;
  }

  test('can be rerolled three times in a run, each time to other cards', () => {
    const game = offered({ sickle: 1 });
    for (const left of [2, 1, 0]) {
      const before = ids(game);
      game.send({ type: 'rerollOffer' });
      expect([ids(game).filter((id) => before.includes(id)), rerollsOf(game.sim).left]).toEqual([[], left]);
    }
    expect(game.send({ type: 'rerollOffer' })).toBe('noRerolls');
  });

  test('can be skipped for a little gold', () => {
    const game = offered({});
    game.send({ type: 'skipOffer' });
    game.wait(2000);
    expect([game.screen, game.run.gold, game.run.build.actives]).toEqual(['play', 8, []]);
  });

  test('with full slots has only held cards, and wastes no reroll on them', () => {
    const game = offered({ ...FULL, sickle: 2, incense: 1 });
    expect(ids(game).sort()).toEqual(['incense', 'mend', 'sickle']);
    expect(game.send({ type: 'rerollOffer' })).toBe('nothingNew');
  });

  test('with all at its highest is hearts, credits or gold', () => {
    const game = offered(FULL);
    expect(ids(game)).toEqual(['mend', 'purse', 'coins']);
    game.send({ type: 'chooseOffer', index: 2 });
    expect(game.run.gold).toBe(15);
  });

  test('favours a held active and its pair about two to one', () => {
    const shown = seeds(500).flatMap((seed) => ids(offered({ sickle: 1 }, seed)));
    const count = (id) => shown.filter((each) => each === id).length;
    const usual = (shown.length - count('sickle') - count('whetstone')) / 23;
    for (const id of ['sickle', 'whetstone']) expect(count(id) / usual).toBeCloseTo(1.9, 0);
  });
});
