import { expect, test } from 'vitest';
import { STILL } from '../../../../tools/testing/actives.ts';
import { everyMonster, monsterAt, NO_OFFERS, SHEATHED, STURDY, scenario } from '../../../../tools/testing/index.ts';
import { onBoth as all, atTable, changesFrom, headStart, nextTurn, playCard } from '../../../../tools/testing/table.ts';
import { counterOf, heroStats, potionSlotsOf, visitOf } from '../../queries/index.ts';
import { gainRelic } from '../../run/growth/index.ts';

const times = (count, act) => Array.from({ length: count }, act);
const inHall = (overrides, tuning = STILL) => scenario('hall', overrides, tuning);

/** What waits for the next duel, as a head start in one. */
function carriedOver({ run }) {
  const game = scenario(
    'duel',
    { lineup: ['kobold', 'goblin'], spirit: 20, cards: {} },
    { 'rules/duel.json': { startingBlock: { max: 0 } } },
  );
  game.run.pending = run.pending;
  game.next('turnStarted');
  expect(game.run.pending).toEqual([]);
  return headStart(game);
}

/** A kobold beside the hero whose every blow lands, or none. */
function underAttack(relics, lands) {
  const tuning = { ...SHEATHED, ...everyMonster({ attackBonus: lands ? 100 : -500 }) };
  return inHall({ relics, ...STURDY, monsters: [monsterAt('kobold', 15)] }, tuning);
}

function inFight(relics, overrides) {
  const game = scenario('horde-fight', { cards: {}, relics, ...overrides }, STILL);
  game.next('packRisen');
  return game;
}

function secured(game) {
  game.slay();
  game.next('roomSecured');
  return game;
}

const opensWith = (start) => (relics) => expect(headStart(atTable({ relics }))).toEqual(start);

/** What each of three such cards changes, beyond its own work. */
function onThird(card, name) {
  return (relics) => {
    const game = atTable({ relics });
    return times(3, () => changesFrom(game, () => playCard(game, card))[name]);
  };
}

const RELICS = {
  white_tiger_charm(relics) {
    expect(carriedOver(secured(inFight(relics)))).toEqual({ energy: 1 });
    const tuning = { ...SHEATHED, ...NO_OFFERS, ...everyMonster({ attackBonus: 100 }) };
    const hurt = scenario('horde-fight', { cards: {}, relics, ...STURDY }, tuning);
    hurt.next('heroHurt');
    expect(carriedOver(secured(hurt))).toEqual({});
  },
  turtle_shell(relics) {
    const [bare, guarded] = [atTable({ relics }), atTable({ relics })];
    playCard(guarded, 'defend');
    for (const game of [bare, guarded]) game.banish();
    expect([bare.run.shields, guarded.run.shields]).toEqual([0, 1]);
    const game = underAttack([], true);
    game.run.shields = 1;
    game.next('shieldBroke');
    expect([game.run.shields, game.events('heroHurt')]).toEqual([0, []]);
    game.next('heroHurt');
  },
  war_drumstick(relics) {
    const game = inHall({ relics, monsters: times(31, () => monsterAt('goblin', 30)) });
    game.slay(game.place.monsters);
    expect(counterOf(game.sim, relics[0])).toEqual({ count: 1, every: 15 });
    expect(carriedOver(game)).toEqual({ strength: 2 });
  },
  brass_gong(relics) {
    const game = underAttack(relics, false);
    times(5, () => game.next('heroParried'));
    expect(carriedOver(game)).toEqual({ block: 12 });
  },
  ash_urn(relics) {
    const game = atTable({ relics }, NO_OFFERS);
    game.banish();
    expect(game.run.lantern.embers).toBe(20);
  },
  soul_jar(relics) {
    const game = atTable({ relics, quarters: 1 });
    game.banish();
    expect(game.run.quarters).toBe(3);
  },
  brazier(relics) {
    const game = underAttack(relics, true);
    times(2, () => game.next('heroHurt'));
    expect(carriedOver(game)).toEqual(all('burn', 4));
  },
  victory_banner(relics) {
    const won = atTable({ relics });
    won.banish();
    const game = scenario('horde-fight', { cards: {} }, { ...STILL, ...everyMonster({ health: 50 }) });
    game.run.pending = won.run.pending;
    game.next('packRisen');
    expect(new Set(game.place.monsters.map(({ health }) => health))).toEqual(new Set([40]));
  },
  coin_string(relics) {
    const game = secured(inFight(relics));
    game.standAt(game.place.boxes[0]);
    game.send({ type: 'interact' });
    expect(game.run.gold).toBe(2 * game.events('boxOpened').length);
    expect(game.run.gold).toBeGreaterThan(0);
  },
  silver_clapper(relics) {
    opensWith({})(relics);
    const game = inFight(relics);
    game.standAt(game.place.monsters[0].body);
    game.ring();
    game.next('turnStarted');
    expect([game.duel.energy, game.duel.hand.length]).toEqual([5, 7]);
  },
  barley_tea: (relics) =>
    expect(secured(inFight(relics, { spirit: 10 })).events('spiritHealed')).toMatchObject([{ amount: 3 }]),
  hahoe_mask: opensWith({ ...all('vulnerable', 1), ...all('daunted', 1) }),
  ox_horn: (relics) => expect(onThird('strike', 'strength')(relics)).toEqual([undefined, undefined, 1]),
  folding_screen: (relics) => expect(onThird('defend', 'block')(relics)).toEqual([5, 5, 10]),
  flint(relics) {
    expect(onThird('strike', 'a.burn')(relics)).toEqual([1, 1, 1]);
    expect(onThird('defend', 'a.burn')(relics)).toEqual([undefined, undefined, undefined]);
  },
  thorn_branch: opensWith({ thorns: 3 }),
  spirit_tablet(relics) {
    const game = atTable({ relics });
    game.duel.enemies[0].hp = 1;
    expect(changesFrom(game, () => playCard(game, 'strike'))).toEqual({ 'a.hurt': 1, hand: 1 });
  },
  gourd_flask([relic]) {
    const game = scenario('visits', {}, STILL);
    gainRelic(game.play, relic);
    game.use('campfire');
    expect([potionSlotsOf(game.sim), game.run.build.potions.length]).toEqual([4, 1]);
    game.send({ type: 'chooseOption', index: 0 });
    expect(game.run.build.potions).toHaveLength(2);
  },
  iron_kettle(relics) {
    const [bare, guarded] = [atTable({ relics }), atTable({ relics })];
    playCard(guarded, 'defend');
    for (const game of [bare, guarded]) game.send({ type: 'endTurn' });
    expect([bare.duel.hero.block, guarded.duel.hero.block]).toEqual([6, 5]);
  },
  goblin_club(relics) {
    const game = atTable({ relics });
    expect(headStart(game)).toEqual({ energy: 1, vulnerable: 3 });
    nextTurn(game);
    expect(game.duel.energy).toBe(4);
  },
  magpie_feather(relics) {
    const game = underAttack(relics, false);
    game.next('heroParried');
    expect(game.events('monsterHurt').filter(({ by }) => by === relics[0])).toMatchObject([{ damage: 10 }]);
  },
  firecracker(relics) {
    const game = inHall({
      relics,
      monsters: [17, 25, ...Array(8).fill(30)].map((column) => monsterAt('goblin', column)),
    });
    game.slay(game.place.monsters.slice(2, 9));
    expect(game.events('blasted')).toEqual([]);
    game.slay(game.place.monsters.slice(9));
    expect(game.place.monsters.slice(0, 2).map(({ health }) => health)).toEqual([991, 999]);
  },
  immortal_peach([relic]) {
    const game = inHall({ spirit: 1 });
    gainRelic(game.play, relic);
    game.wait(10);
    expect([game.run.maxQuarters, game.hero.spirit]).toEqual([8, heroStats(game.sim).maxSpirit]);
  },
  pedlars_tally([relic]) {
    const game = scenario('visits', {}, STILL);
    gainRelic(game.play, relic);
    game.use('stall');
    expect([game.run.gold, visitOf(game.sim).options[0].gold]).toEqual([20, 21]);
  },
};

test.each(Object.keys(RELICS))('the relic %s', (id) => RELICS[id]([id]));
