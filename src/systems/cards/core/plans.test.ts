/** What the sweeps cannot see by playing one card alone. */

import { describe, expect, test } from 'vitest';
import { STILL } from '../../../../tools/testing/actives.ts';
import { BEAT_MS, echoing } from '../../../../tools/testing/echo.ts';
import { atTable, deal, nextTurn, playCard, sparring } from '../../../../tools/testing/table.ts';
import { DUEL_MOMENTS } from '../../../content/index.ts';
import { worldSchema } from '../../../entities/index.ts';
import { createRng } from '../../../rules/rng.ts';
import { incomingDamage, nextEcho, preview } from '../../queries/index.ts';
import { offerTechniques, techniquesIn } from '../../run/growth/index.ts';

const skill = (...effects) => ({ cost: 0, type: 'Skill', effects });
const give = (status, amount, to = 'target') => ({ kind: 'status', status, amount, to });
const PIPS = { kind: 'damage', per: 'roll' };
const CARDS = {
  throw: skill({ kind: 'roll' }, PIPS),
  throw_five: skill({ kind: 'roll', amount: 5 }, PIPS),
  cool: skill(give('chill', 2)),
  damn: skill(give('doom', 10)),
  soak: skill(give('soaked', 4, 'all')),
  keep: skill({ kind: 'block', amount: 9 }, { kind: 'keepBlock' }),
  chime: { ...skill({ kind: 'damage' }), lingers: true },
  widen: skill({ kind: 'widenBell', amount: 3 }),
};
const named = (table) => Object.fromEntries(Object.keys(table).map((id) => [id, id]));
const STATUSES = {
  chill: { duel: { freezesAt: 3 }, fight: { on: 'monster', mostStacks: 3, stepMs: 3000, freezesAt: 3 } },
  doom: { duel: { dooms: true }, fight: { on: 'monster', mostStacks: 60, dooms: true } },
  soaked: { duel: { leapShare: 0.5 }, fight: { on: 'monster', mostStacks: 4, stepMs: 3000, leapShare: 0.5 } },
};
const FEEDS = [
  give('burn', 1, 'all'),
  { kind: 'roll' },
  { kind: 'loadDie', amount: 20 },
  { kind: 'block', amount: 9, per: 'block' },
  { kind: 'draw', amount: 9 },
  { kind: 'addCard', card: 'throw' },
  { kind: 'exhaust' },
  { kind: 'replay', amount: 5 },
  { kind: 'emptyBell' },
  { kind: 'fillBell', amount: 100 },
];
const ENDLESS = { triggers: DUEL_MOMENTS.map((on) => ({ on, effects: FEEDS })) };
const TUNING = {
  ...sparring({ kind: 'Attack', value: 4 }),
  'cards.json': CARDS,
  'statuses.json': STATUSES,
  'relics.json': {
    flint: ENDLESS,
    ox_horn: ENDLESS,
    brazier: { triggers: [{ on: 'statusGiven', effects: [give('burn', 1)] }] },
    ash_urn: {
      triggers: ['bellFilled', 'bellRung', 'echoRound'].map((on, index) => ({
        on,
        effects: [{ kind: 'gold', amount: [1, 10, 100][index] }],
      })),
    },
  },
  'strings/en/content.json': { card: named(CARDS), status: named(STATUSES) },
};
const FIGHT = { ...TUNING, ...STILL };
const table = (overrides = {}) => atTable(overrides, TUNING);
const hurt = ({ duel }) => duel.enemies.map(({ hp, maxHp }) => maxHp - hp);

describe('the dice', () => {
  test('lie open only for a hero who has a use for them', () => {
    expect([table().duel.dice.length, table({ techniques: ['throw'] }).duel.dice.length]).toEqual([0, 3]);
  });

  test('are taken in order, as the preview says, and one that explodes counts twice', () => {
    const game = table();
    game.duel.dice = [7, 23, 2];
    playCard(game, 'throw');
    const uid = deal(game, 'throw');
    expect(preview(game.sim, { type: 'playCard', uid })).toMatchObject({ enemies: [{ hpLost: 46 }], diceTaken: 1 });
    game.send({ type: 'playCard', uid });
    expect([hurt(game)[0], game.duel.dice[0], game.duel.dice.length]).toEqual([53, 2, 3]);
  });

  test('that are not cast yet are not given away', () => {
    const game = table();
    game.duel.dice = [1, 1, 1];
    const shown = preview(game.sim, { type: 'playCard', uid: deal(game, 'throw_five') });
    expect(shown).toMatchObject({ enemies: [{ hpLost: 10 }], diceTaken: 5 });
  });
});

describe('in a duel', () => {
  test('three Chill cost one action, and the rest stays', () => {
    const game = table();
    const incoming = ['cool', 'cool'].map((card) => playCard(game, card) ?? incomingDamage(game.sim));
    nextTurn(game);
    expect([...incoming, incomingDamage(game.sim), game.duel.enemies[0].statuses]).toEqual([8, 4, 8, { chill: 1 }]);
  });

  test('Doom takes an enemy as a hit brings it that low, and is credited to its card', () => {
    const game = table();
    game.duel.enemies[0].hp = 15;
    playCard(game, 'damn');
    expect(game.duel.enemies[0].hp).toBe(15);
    playCard(game, 'strike');
    expect([game.duel.enemies[0].hp, game.run.damage.damn.duel]).toEqual([0, 9]);
  });

  test('block is kept for one turn', () => {
    const game = table();
    playCard(game, 'keep');
    expect([1, 2].map(() => nextTurn(game) ?? game.duel.hero.block)).toEqual([1, 0]);
  });

  test('a card that lingers stays in the next echo while there is room', () => {
    const game = table({ echo: ['strike', 'chime'] });
    const ids = () => playCard(game, 'keep') ?? nextEcho(game.sim).map(({ id }) => id);
    expect([ids(), ids(), ids(), ids(), ids()].map(([first]) => first)).toEqual([
      'chime',
      'chime',
      'chime',
      'chime',
      'keep',
    ]);
  });
});

describe('in real time', () => {
  test('three Chill hold a monster still, and then go', () => {
    const game = echoing(['cool', 'cool'], [16], {}, FIGHT);
    const [monster] = game.place.monsters;
    game.wait(BEAT_MS + 2500);
    expect([monster.state, monster.statuses[0].stacks]).toEqual(['hit', 3]);
    game.wait(1600);
    expect([monster.state === 'hit', monster.statuses]).toEqual([false, []]);
  });

  test('Doom kills', () => {
    const game = echoing(['damn'], [16, 18], {}, FIGHT);
    game.place.monsters[0].health = 10;
    game.wait(100);
    expect(game.events('monsterHurt')).toMatchObject([{ by: 'doom', damage: 10, echo: true }]);
    expect(game.events('monsterDied')).toHaveLength(1);
  });

  test('half of a hit leaps to the other Soaked, and no further', () => {
    const game = echoing(['soak', 'strike'], [16, 17, 6], {}, FIGHT);
    game.wait(BEAT_MS + 100);
    const [bolt, ...leaps] = game.events('monsterHurt');
    expect(leaps).toMatchObject([{ by: 'soaked', damage: Math.floor(bolt.damage / 2) }]);
  });

  test('a widened bell reaches further, once, and relics hear it ring and the echo go round', () => {
    const game = echoing(['strike'], [22], { bell: 1, relics: ['ash_urn'], gold: 0 }, FIGHT);
    game.wait(10);
    expect(game.send({ type: 'ringBell' })).toBe('noOneToCall');
    game.run.bell.widened = 3;
    expect([game.send({ type: 'ringBell' }), game.run.bell.widened, game.run.gold]).toEqual([null, 0, 110]);
  });
});

describe('triggers that feed each other', () => {
  test('do not answer themselves', () => {
    const game = table({ relics: ['brazier'] });
    playCard(game, 'ember_flick');
    expect(game.duel.enemies[0].statuses.burn).toBe(4);
  });

  test('come to an end, as the preview says, and can be saved', () => {
    const game = table({ relics: ['flint', 'ox_horn'] });
    game.duel.hand = [];
    const choice = { type: 'playCard', uid: deal(game, 'keep') };
    const [burn, shown] = [game.duel.enemies[0].statuses.burn, preview(game.sim, choice)];
    game.send(choice);
    expect(game.duel.enemies[0].statuses.burn - burn).toBeGreaterThan(20);
    expect(game.duel.enemies[0].statuses.burn - burn).toBe(shown.enemies[0].statuses.burn);
    expect(worldSchema.safeParse(game.world).error).toBeUndefined();
  });

  test('and a turn has a last card', () => {
    const game = table();
    const refusals = Array.from({ length: game.sim.content.rules.duel.mostPlays + 1 }, () => playCard(game, 'widen'));
    expect(refusals.filter(Boolean)).toEqual(['tooManyPlays']);
  });
});

describe('offers', () => {
  const tuning = {
    ...sparring(),
    'cards.json': { brand: { plans: ['burn'] }, wildfire: { plans: ['burn'] }, finale: { rarity: 'rare' } },
  };
  function timesOffered(id, source, techniques = []) {
    const [game, rng] = [atTable({ techniques }, tuning), createRng('a', 'offers')];
    const offers = Array.from({ length: 400 }, () => {
      game.run.offered = [];
      return offerTechniques(game.play, rng, 3, source);
    });
    return offers.filter((offer) => offer.includes(id)).length;
  }

  test('go by rarity, and lean toward the deck', () => {
    const usual = timesOffered('wildfire', 'duel');
    expect(timesOffered('finale', 'duel')).toBeLessThan(0.6 * usual);
    expect(timesOffered('finale', 'boss')).toBe(400);
    expect(timesOffered('wildfire', 'duel', Array(4).fill('brand'))).toBeGreaterThan(1.5 * usual);
  });

  test('show one run at most 55% of the techniques, and never one twice at once', () => {
    const game = atTable({}, tuning);
    const offers = Array.from({ length: 60 }, () => offerTechniques(game.play, game.run.rng.offers, 3, 'duel'));
    expect(new Set(offers.flat()).size).toBe(Math.floor(0.55 * techniquesIn(game.sim.content).length));
    expect(offers.filter((offer) => new Set(offer).size !== 3)).toEqual([]);
  });
});
