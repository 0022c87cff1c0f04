import { describe, expect, test } from 'vitest';
import { content, expectSameFuture, NO_OFFERS, scenario, seeds } from '../../../../tools/testing/index.ts';
import { differences } from '../../../../tools/testing/table.ts';
import { cardsToWork, heroStats, visitOf } from '../../queries/index.ts';

function visiting(kind, overrides = {}) {
  const game = scenario('visits', overrides, NO_OFFERS);
  expect(game.use(kind)).toBeNull();
  return game;
}

const optionsOf = (game) => visitOf(game.sim).options;
const choose = (game, id, card) =>
  game.send({ type: 'chooseOption', index: optionsOf(game).findIndex((option) => option.id === id), card });

function holdings({ run, hero }) {
  const { build } = run;
  return {
    spirit: hero.spirit,
    quarters: run.quarters,
    hearts: run.maxQuarters / 4,
    gold: run.gold,
    credits: run.credits,
    embers: run.lantern.embers,
    shields: run.shields,
    relics: build.relics.length,
    potions: build.potions.length,
    deck: build.deck.length,
    upgraded: build.deck.filter(({ upgraded }) => upgraded).length,
    weapon: build.weaponLevel,
    debuffs: hero.debuffs.length,
    ...Object.fromEntries(
      run.pending.flatMap(({ at, effects }) =>
        effects.map(({ kind, status, amount }) => [`${at} ${status ?? kind}`, amount]),
      ),
    ),
  };
}

function changesFrom(game, act) {
  const before = holdings(game);
  expect(act()).toBeNull();
  return differences(before, holdings(game));
}

describe('the shop', () => {
  test('stocks cards at 30 gold, relics, potions, a heart at 50, an upgrade and a removal', () => {
    const stock = optionsOf(visiting('stall')).map(({ effects: [{ kind }], gold }) => `${kind} ${gold}`);
    expect(stock).toEqual([
      ...Array(4).fill('technique 30'),
      'relic 65',
      'relic 65',
      'potion 20',
      'potion 20',
      'hearts 50',
      'upgrade 35',
      'remove 35',
    ]);
  });

  test.each([
    [0, { gold: -30, deck: 1 }],
    [6, { gold: -20, potions: 1 }],
    [8, { gold: -50, hearts: 1, quarters: 4 }],
    [9, { gold: -35, upgraded: 1 }],
    [10, { gold: -35, deck: -1 }],
  ])('sells ware %i once', (index, change) => {
    const game = visiting('stall', { gold: 200 });
    const buy = () => game.send({ type: 'chooseOption', index, card: 0 });
    expect(changesFrom(game, buy)).toEqual(change);
    game.send({ type: 'endVisit' });
    game.use('stall');
    expect(buy()).toBe('soldOut');
  });

  test('hands over the very card, relic and potion that it shows', () => {
    const game = visiting('stall', { gold: 200 });
    const ids = [0, 4, 6].map((index) => optionsOf(game)[index].id);
    for (const id of ids) choose(game, id);
    const { deck, relics, potions } = game.run.build;
    expect([deck.at(-1).id, relics[0], potions.at(-1)]).toEqual(ids);
    expect(game.world.home.found).toEqual(expect.arrayContaining(ids));
  });

  test.each([
    ['notEnoughGold', { gold: 29 }, { index: 0 }],
    ['potionsFull', { gold: 99, potions: Array(3).fill('iron_tea') }, { index: 6 }],
    ['heartsFull', { gold: 99, quarters: 20 }, { index: 8 }],
    ['noFitCard', { gold: 99 }, { index: 9 }],
    ['noFitCard', { gold: 99, upgraded: ['strike'] }, { index: 9, card: 0 }],
    ['noFitCard', { gold: 99 }, { index: 10, card: 10 }],
    ['noFitCard', { gold: 99, deck: Array(7).fill('strike') }, { index: 10, card: 0 }],
    ['noSuchChoice', { gold: 99 }, { index: 0.5 }],
  ])('refuses with %s, and nothing changes', (reason, overrides, command) => {
    const game = visiting('stall', overrides);
    const { hash } = game;
    expect([game.send({ type: 'chooseOption', ...command }), game.hash]).toEqual([reason, hash]);
  });

  test('can stock WarLeap and Brandish', () => {
    const game = scenario('visits', {}, { 'rules/visits.json': { shop: { technique: { count: 99 } } } });
    game.use('stall');
    expect(optionsOf(game).map(({ id }) => id)).toEqual(expect.arrayContaining(['WarLeap', 'Brandish']));
  });

  test('never stocks a relic that is held', () => {
    const held = optionsOf(visiting('stall'))[4].id;
    expect(optionsOf(visiting('stall', { relics: [held] })).map(({ id }) => id)).not.toContain(held);
  });

  test('stops the clock, and goes on from a save', () => {
    const game = visiting('stall', { gold: 200 });
    const { clockTicks } = game.run;
    expectSameFuture(game, (each) => {
      each.wait(1000);
      each.send({ type: 'chooseOption', index: 4 });
    });
    expect([game.screen, game.run.clockTicks]).toEqual(['visit', clockTicks]);
  });
});

describe('the campfire', () => {
  test('sleep restores all hearts and 40% of Spirit, once', () => {
    const game = visiting('campfire', { quarters: 1, spirit: 1 });
    const spirit = Math.ceil(heroStats(game.sim).maxSpirit * 0.4);
    expect(changesFrom(game, () => choose(game, 'sleep'))).toEqual({ quarters: 3, spirit });
    expect([game.screen, game.use('campfire')]).toEqual(['play', 'alreadyRested']);
  });

  test('or it upgrades the chosen card instead', () => {
    const game = visiting('campfire', { quarters: 1 });
    const { index } = cardsToWork(game.sim, 'upgrade').find(({ id }) => id === 'bash');
    expect(changesFrom(game, () => choose(game, 'upgrade', index))).toEqual({ upgraded: 1 });
    expect(game.run.build.deck[index]).toEqual({ id: 'bash', upgraded: true });
  });

  test('it waits for a hero who walks away', () => {
    const game = visiting('campfire');
    game.send({ type: 'endVisit' });
    expect([game.screen, game.use('campfire'), game.screen]).toEqual(['play', null, 'visit']);
  });
});

test("a treasure room's chest holds a relic", () => {
  const game = scenario('visits');
  game.standAt(game.place.boxes[0]);
  game.send({ type: 'interact' });
  expect(game.events('relicGained')).toHaveLength(1);
});

describe('events', () => {
  const FULL = 'full';
  /** What each choice changes; for a roll, when it passes and when it fails. */
  const CHANGES = {
    tiger_pipe: {
      smoke: [{ spirit: -6, 'duelStart strength': 4 }],
      story: [{ relics: 1 }, { quarters: -1 }],
      listen: [{ spirit: 0.25 }],
    },
    dokkaebi_wrestler: {
      wrestle: [{ gold: 60 }, { quarters: -2 }],
      trip: [{ upgraded: 2 }, { spirit: -5 }],
      jelly: [{ gold: -15, embers: 25 }],
    },
    fox_bride: { bead: [{ spirit: -12, weapon: 2 }], name: [{ gold: 30, deck: 1 }, { spirit: -7 }] },
    wishing_cairn: {
      stone: [{ shields: 1, quarters: 1 }, { quarters: -1 }],
      offer: [{ gold: -15, deck: -1 }],
      rob: [{ gold: 45, 'duelStart daunted': 3 }],
    },
    old_well: {
      drink: [{ hearts: 1, quarters: 4 }, { debuffs: 1 }],
      climb: [{ quarters: -1, credits: 120 }],
      fill: [{ potions: 1 }],
    },
    woodcutters_pond: { honest: [{ upgraded: 1 }], lie: [{ gold: 90 }, { spirit: -8 }] },
    go_immortals: { advise: [{ relics: 1 }, { spirit: -6 }], watch: [{ spirit: -4, deck: 1, upgraded: 1 }] },
    reapers_ledger: {
      habit: [{ spirit: -4, deck: -1 }],
      bribe: [{ gold: -40, hearts: 1, quarters: 4 }],
      read: [{ 'duelStart damage': 15 }, { spirit: -8 }],
    },
    moon_rabbit: { buy: [{ gold: -20, potions: 2 }], pound: [{ spirit: FULL, potions: 1 }, { quarters: -1 }] },
    swallows_gourd: {
      mend: [{ quarters: -2, relics: 1 }],
      saw: [
        { gold: 35, credits: 80 },
        { quarters: -1, spirit: -5 },
      ],
    },
  };
  const SPIRIT = 15;
  // So that a relic that is found changes nothing else.
  const relics = ['gourd_flask', 'immortal_peach', 'pedlars_tally'];

  function atEvent(event, seed = 'visits') {
    return visiting('omen', { event, seed, relics, spirit: SPIRIT, gold: 50, quarters: 7 });
  }

  function expected(game, change) {
    const { maxSpirit } = heroStats(game.sim);
    if (change.spirit === FULL) return { ...change, spirit: maxSpirit - SPIRIT };
    return change.spirit === 0.25 ? { ...change, spirit: Math.ceil(maxSpirit / 4) } : change;
  }

  describe.each(content.events.entries())('%s', (event, { choices }) => {
    test.each(choices)('$id', ({ id, roll }) => {
      const endings = new Set();
      for (const seed of seeds(40)) {
        const game = atEvent(event, seed);
        const change = changesFrom(game, () => choose(game, id, 0));
        const { outcome } = game.run.visit;
        const ending = roll && !outcome.roll.passed ? 1 : 0;
        expect(change).toEqual(expected(game, CHANGES[event][id][ending]));
        if (roll) expect(outcome.roll.passed).toBe(outcome.roll.roll + outcome.roll.bonus > roll.above);
        if (endings.add(ending).size === CHANGES[event][id].length) break;
      }
      expect(endings.size).toBe(roll ? 2 : 1);
    });
  });

  test('a roll shows its true chance, with the modifier', () => {
    const game = atEvent('dokkaebi_wrestler');
    game.hero.attributes.str = 16;
    const { bonus, chance } = optionsOf(game)[0].odds;
    expect([bonus, chance.toFixed(2)]).toEqual([3, '0.60']);
  });

  test('one choice ends it, and it tells what was gained', () => {
    const game = atEvent('swallows_gourd');
    choose(game, 'mend');
    expect(game.run.visit.outcome.named).toEqual([game.run.build.relics.at(-1)]);
    expect(choose(game, 'saw')).toBe('alreadyDone');
    game.send({ type: 'endVisit' });
    expect(game.use('omen')).toBe('alreadyDone');
  });

  test('a price that would kill is refused, and a failed roll never kills', () => {
    expect(choose(visiting('omen', { event: 'fox_bride', spirit: 12 }), 'bead')).toBe('tooWeak');
    for (const seed of seeds(10)) {
      const game = visiting('omen', { event: 'swallows_gourd', seed, spirit: 1, quarters: 1 });
      choose(game, 'saw');
      expect([game.screen, game.hero.spirit, game.run.quarters]).toEqual(['visit', 1, 1]);
    }
  });
});
