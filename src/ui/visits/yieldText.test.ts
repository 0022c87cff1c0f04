import { describe, expect, test } from 'vitest';
import { content, NO_OFFERS, scenario, seeds } from '../../../tools/testing/index.ts';
import { SHIPPED, shipped } from '../../../tools/testing/shipped.ts';
import { differences } from '../../../tools/testing/table.ts';
import { worldSchema } from '../../entities/index.ts';
import { createLanguage } from '../../platform/language.ts';
import { cardsToWork, heroStats, visitOf, yieldsOf } from '../../systems/queries/index.ts';
import { promisedBy } from './optionText.ts';
import { happenedText, isForNothing, refusalText, shortfallText, warningsOf, yieldsText } from './yieldText.ts';

const [english, korean] = ['en', 'ko'].map((code) => createLanguage(content, code));
const { hearts, maxShields } = content.rules.combat;

/** Leaves room for so many more of everything that has a cap. */
function leaveRoom({ run, hero, sim }, room, relics) {
  const { build } = run;
  run.maxQuarters = (hearts.max - room) * 4;
  run.quarters = run.maxQuarters - room;
  run.shields = maxShields - room;
  run.bell.charge = 1 - room / 10;
  hero.spirit = heroStats(sim).maxSpirit - room;
  build.weaponLevel = 5 - room;
  build.potions = Array(content.rules.growth.slots.potions - room).fill('iron_tea');
  build.relics = relics;
  for (const card of build.deck.slice(room)) card.upgraded = true;
}

const HEROES = {
  hurt: ({ run, hero }) => Object.assign(run, { quarters: 5, maxQuarters: 12 }) && Object.assign(hero, { spirit: 15 }),
  'at the last of both lives': ({ run, hero }) =>
    Object.assign(run, { quarters: 1 }) && Object.assign(hero, { spirit: 1 }),
  'one short of every cap': (game) => leaveRoom(game, 1, []),
  'at every cap': (game) => leaveRoom(game, 0, []),
};

function visiting(kind, hero, overrides = {}, tuning = {}) {
  const game = scenario('visits', { gold: 500, ...overrides }, { ...tuning, ...NO_OFFERS });
  game.use(kind);
  HEROES[hero](game);
  return game;
}

const optionOf = (game, id) => visitOf(game.sim).options.find((option) => option.id === id);

function choose(game, id) {
  const { picks } = optionOf(game, id);
  const index = visitOf(game.sim).options.findIndex((option) => option.id === id);
  return game.send({ type: 'chooseOption', index, card: picks ? cardsToWork(game.sim, picks)[0]?.index : undefined });
}

/** Counted from the world alone. */
function holdings({ run, hero }) {
  const { build } = run;
  return {
    spirit: hero.spirit,
    missingQuarters: run.maxQuarters - run.quarters,
    hearts: run.maxQuarters / 4,
    shield: run.shields,
    gold: run.gold,
    credits: run.credits,
    embers: run.lantern.embers,
    relic: build.relics.length,
    potion: build.potions.length,
    deck: build.deck.length,
    raise: build.weaponLevel,
    debuff: hero.debuffs.length,
    later: run.pending.length,
    fillBell: Math.round(100 * run.bell.charge),
  };
}

const upgrades = ({ run }) => run.build.deck.filter(({ upgraded }) => upgraded).length;

const COUNTS_AS = {
  pay: ['gold', -1],
  payCredits: ['credits', -1],
  curse: ['deck', 1],
  heal: ['spirit', 1],
  healPercent: ['spirit', 1],
  loseSpirit: ['spirit', -1],
  quarters: ['missingQuarters', -1],
  loseQuarters: ['missingQuarters', 1],
  technique: ['deck', 1],
  remove: ['deck', -1],
};

/** What a list of things told comes to, in the terms of `holdings`. */
function toldOf(told) {
  const sums = {};
  for (const { kind, amount = 1 } of told.filter((each) => each.kind !== 'upgrade')) {
    const [holding, sign] = COUNTS_AS[kind] ?? [kind, 1];
    sums[holding] = (sums[holding] ?? 0) + sign * amount;
  }
  return differences({}, sums);
}

const foretold = (option, yields) => [
  { kind: 'pay', amount: option.gold },
  { kind: 'payCredits', amount: option.credits },
  ...yields.map(({ effect: { kind }, amount }) => ({ kind, amount })),
];

function expectWhole(textsIn) {
  expect(textsIn(english).join(' ')).not.toMatch(/\{\{|undefined|NaN|\w\.\w/);
  expect(textsIn(korean).join(' ')).not.toMatch(/\{\{|[a-z]{3}|NaN|\([가를는과으]\)/);
}

/** Makes a choice in copies of the game until its die has fallen both ways. */
function everyEnding(start, id) {
  const endings = new Map();
  for (let drawn = 0; endings.size < (optionOf(start, id).roll ? 2 : 1); drawn++) {
    const game = start.restored();
    game.run.rng.finds.drawn = drawn;
    expect(choose(game, id)).toBeNull();
    endings.set(game.run.visit.outcome.roll?.passed ? 'pass' : 'fail', game);
  }
  return endings;
}

/** The credits, the deck and the past that leave none of an event's choices shut. */
function openingAll(event) {
  const conditions = shipped.events.get(event).choices.flatMap(({ when }) => when);
  const chose = Object.fromEntries(conditions.flatMap(({ fact, is }) => (fact === 'chose' ? [is.split('.')] : [])));
  return { chose, credits: 1000, techniques: ['wildfire'] };
}

describe.each(Object.keys(HEROES))('for a hero %s', (hero) => {
  test.each(shipped.events.ids())('every choice of %s foretells and tells what really changes', (event) => {
    const start = visiting('omen', hero, { event, ...openingAll(event) }, SHIPPED);
    const open = visitOf(start.sim).options.filter(({ refusal }) => !refusal);
    if (hero === 'hurt') expect(open).toHaveLength(shipped.events.get(event).choices.length);
    for (const option of open) {
      for (const [way, game] of everyEnding(start, option.id)) {
        const { changes, shortfalls } = worldSchema.parse(game.restored().world).run.visit.outcome;
        const real = differences(holdings(start), holdings(game));
        expect(toldOf(changes), option.id).toEqual(real);
        const yields = yieldsOf(start.sim, [...option.effects, ...(option.roll?.[way] ?? [])]);
        // Which relic comes, and so what it does as it is found, is not foretold.
        if (!real.relic) expect(toldOf(foretold(option, yields)), option.id).toEqual(real);
        expect(shortfalls).toEqual(yields.flatMap(({ shortfall }) => shortfall ?? []));
        if (option.picks !== 'remove')
          expect(changes.filter(({ kind }) => kind === 'upgrade')).toHaveLength(upgrades(game) - upgrades(start));
        expectWhole((language) => [
          yieldsText(language, yields),
          ...changes.map((change) => happenedText(language, shipped, change)),
          ...shortfalls.map((shortfall) => shortfallText(language, shortfall)),
        ]);
      }
    }
  });

  test('every ware and each use of a campfire foretells what really changes', () => {
    const things = { relic: content.relics, potion: content.potions };
    const stall = visiting('stall', hero);
    const { wares } = visitOf(stall.sim).host;
    for (const [kind, catalogue] of Object.entries(things)) {
      const others = catalogue.ids().filter((id) => !wares.some((ware) => ware.id === id));
      wares.push(...others.map((id) => ({ id, gold: 20, effects: [{ kind, id, amount: 1 }], sold: false })));
    }
    for (const start of [stall, visiting('campfire', hero)]) {
      for (const option of visitOf(start.sim).options) {
        const game = start.restored();
        expect(choose(game, option.id)).toBe(option.refusal);
        expectWhole((language) => [refusalText(language, content, option)]);
        const told = option.refusal ? [] : foretold(option, yieldsOf(start.sim, promisedBy(content, option)));
        expect(toldOf(told), option.id).toEqual(differences(holdings(start), holdings(game)));
      }
    }
  });
});

function words(event, id, hero) {
  const start = visiting('omen', hero, { event });
  const { effects, roll } = optionOf(start, id);
  const yields = yieldsOf(start.sim, [...effects, ...(roll?.pass ?? [])]);
  const { changes, shortfalls } = everyEnding(start, id).get(roll ? 'pass' : 'fail').run.visit.outcome;
  return {
    before: `${yieldsText(english, yields)} ${warningsOf(english, yields)}`.trim(),
    asks: isForNothing(yields),
    after: [
      ...changes.map((change) => happenedText(english, content, change)),
      ...shortfalls.map((shortfall) => shortfallText(english, shortfall)),
    ].join(' '),
  };
}

test('the Moon Rabbit warns of the potion that has no room, and tells of one', () => {
  expect(words('moon_rabbit', 'buy', 'one short of every cap')).toEqual({
    before: 'Gain a potion. There is room for only 1 of the 2 potions.',
    asks: false,
    after: expect.stringMatching(
      /^You paid 20 gold\. You gained [\w ]+\. There is room for only 1 of the 2 potions\.$/,
    ),
  });
});

test('the Old Well promises no heart to a hero who can hold no more, and asks first', () => {
  const full = 'You can hold no more hearts.';
  expect(words('old_well', 'drink', 'at every cap')).toEqual({ before: full, asks: true, after: full });
});

test('the Bride’s levels are two in all, and each is named', () => {
  const { before, after } = words('fox_bride', 'bead', 'hurt');
  expect(before).toMatch(/gain 2 levels in all/);
  expect(after).toMatch(/^You lost 12 Spirit\. (.+) rose to level 2\. \1 rose to level 3\.$/);
});

test('what a relic does as it is found is part of the outcome', () => {
  const relics = content.relics.ids().filter((id) => id !== 'gourd_flask');
  const game = visiting('omen', 'hurt', { event: 'swallows_gourd', relics });
  choose(game, 'mend');
  expect(game.run.visit.outcome.changes.map(({ kind }) => kind)).toEqual(['loseQuarters', 'relic', 'potion']);
});

test('looking at a choice changes nothing, and gives no die away', () => {
  const told = seeds(6).map((seed) => {
    const game = visiting('omen', 'hurt', { seed, event: 'tiger_pipe' });
    const { hash } = game;
    const yields = yieldsOf(game.sim, optionOf(game, 'story').roll.pass);
    expect(game.hash).toBe(hash);
    return JSON.stringify(yields);
  });
  expect(new Set(told).size).toBe(1);
});

test('sleep and a tonic are for nothing only at full health', () => {
  for (const { effects } of [content.rules.visits.rest[0], content.potions.get('ginseng_tonic')]) {
    const asks = (hero) => isForNothing(yieldsOf(visiting('campfire', hero).sim, effects));
    expect([asks('at every cap'), asks('one short of every cap')]).toEqual([true, false]);
  }
});

test('a refused removal names the least deck', () => {
  const { leastDeck } = content.rules.duel;
  const game = visiting('stall', 'hurt', { deck: Array(leastDeck).fill('strike') });
  expect(refusalText(english, content, optionOf(game, 'remove'))).toBe(
    `Your deck cannot have fewer than ${leastDeck} cards.`,
  );
});
