import { describe, expect, test } from 'vitest';
import { content, DUMMIES, everyMonster, monsterAt, NO_OFFERS, SHEATHED, STURDY, scenario, seconds } from '../../../tools/testing/index.ts';
import { atTable, changesFrom, nextTurn, numbersOf, playCard } from '../../../tools/testing/table.ts';
import { px } from '../../rules/units.ts';
import { levelOf } from '../actives/index.ts';
import { gainRelic } from '../growth/index.ts';
import { counterOf, heroSheet, heroStats, potionSlotsOf, rerollsOf, visitOf } from '../queries.ts';

const STILL = { ...DUMMIES, ...SHEATHED, ...NO_OFFERS };
const all = (name, amount) => ({ [`a.${name}`]: amount, [`b.${name}`]: amount });
const times = (count, act) => Array.from({ length: count }, act);

/** How a duel's first turn differs from that of a hero with nothing. */
function headStart(game) {
  const bare = numbersOf(atTable());
  return Object.fromEntries(Object.entries(numbersOf(game)).map(([name, value]) => [name, value - (bare[name] ?? 0)]).filter(([, more]) => more !== 0));
}

/** What waits for the next duel, as a head start in one. */
function carriedOver({ run }) {
  const game = scenario('duel', { lineup: ['kobold', 'goblin'], spirit: 20, cards: {} }, { 'rules/duel.json': { startingBlock: { max: 0 } } });
  game.run.pending = run.pending;
  game.next('turnStarted');
  expect(game.run.pending).toEqual([]);
  return headStart(game);
}

const inHall = (overrides, tuning = STILL) => scenario('hall', overrides, tuning);
const activeNumbers = (game) => levelOf(game.play, game.run.build.actives[0]);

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

/** For each level: its effect in real time, and in a duel. */
const PASSIVES = {
  inkstone: {
    fight(cards, level) {
      const game = inHall({ cards: { paper_talisman: 1, ...cards }, monsters: [monsterAt('goblin', 20)] });
      game.next('activeFired');
      expect(game.place.conjured).toHaveLength([2, 2, 3][level - 1]);
    },
    opens: (level) => ({ hand: level }),
  },
  wide_sleeves: {
    fight(cards, level) {
      const game = inHall({ cards: { shaman_fan: 1, ...cards }, monsters: [monsterAt('goblin', 16)] }, DUMMIES);
      const reach = content.actives.get('shaman_fan').levels[0].reach;
      expect(game.next('activeFired').reach).toBeCloseTo(px(reach) * (1 + 0.15 * level));
      game.standAt({ x: game.place.monsters[0].body.x - px(1), y: game.body.y });
      expect(game.next('swingLanded').reach).toBeGreaterThanOrEqual(px(2) * (1 + 0.15 * level) - 0.01);
    },
    opens: (level) => ({ hand: level }),
  },
  incense: {
    fight(cards, level) {
      const game = inHall({ cards: { totem_post: 1, ...cards }, monsters: [monsterAt('goblin', 20)] });
      const posts = () => game.place.conjured.filter(({ form }) => form.kind === 'totem');
      game.next('activeFired');
      const [{ id }] = posts();
      const lasts = content.actives.get('totem_post').levels[0].durationMs * (1 + 0.2 * level);
      expect(game.until(() => posts()[0]?.id !== id)).toBeCloseTo(lasts, -2);
    },
    opens: (level) => all('daunted', level),
  },
  ginseng: {
    fight: (cards, level) => expect(inHall({ cards }).run).toMatchObject({ quarters: 4 + 4 * level, maxQuarters: 4 + 4 * level }),
    opens: (level) => ({ spirit: 3 * level }),
  },
  lucky_pouch: {
    fight(cards, level) {
      const tuning = { ...STILL, 'rules/growth.json': { quarterDropChance: 1 / (1 + 0.4 * level) + 1e-9 } };
      const game = inHall({ cards, monsters: times(20, () => monsterAt('goblin', 30)) }, tuning);
      game.slay(game.place.monsters);
      expect(game.place.pickups.filter(({ kind }) => kind === 'quarter')).toHaveLength(20);
      expect(rerollsOf(game.sim).left).toBe(3 + level + 1);
    },
    duel(game, level) {
      game.banish();
      expect(game.run.gold).toBe(25 + 6 * level);
    },
  },
  straw_sandals: {
    fight(cards, level) {
      const game = inHall({ cards });
      game.press('right');
      game.wait(300);
      expect(game.body.vx).toBeCloseTo(px(8) * (1 + 0.07 * level));
    },
    opens: (level) => ({ block: level }),
    duel(game, level) {
      nextTurn(game);
      expect(game.duel.hero.block).toBe(level);
    },
  },
  bronze_mirror: {
    fight(cards, level) {
      const levels = [{ ...content.actives.get('paper_talisman').levels[0], damage: 100 }];
      const tuning = { ...STILL, 'actives.json': { paper_talisman: { levels: Array(5).fill(levels[0]) } } };
      const game = inHall({ cards: { paper_talisman: 1, ...cards }, monsters: [monsterAt('goblin', 18)] }, tuning);
      game.hero.attributes.int = 10;
      expect(game.next('monsterHurt').damage).toBe(100 + 12 * level);
    },
    opens: (level) => ({ thorns: level }),
  },
  crane_feather: {
    fight(cards, level) {
      const game = inHall({ cards });
      times(5, () => {
        game.hold('jump', 50);
        game.wait(30);
      });
      expect(game.events('heroJumped').filter(({ air }) => air)).toHaveLength([2, 2, 3][level - 1]);
    },
    opens: (level) => [{ energy: 1 }, { energy: 1, hand: 1 }, { energy: 2, hand: 1 }][level - 1],
  },
  silk_thread: {
    fight(cards, level) {
      const reach = 150 * [1.6, 2.2, 3][level - 1];
      const collected = [-40, 40].map((beyond) => {
        const game = inHall({ cards, monsters: [monsterAt('goblin', 30)] });
        game.place.monsters[0].body.x = game.body.x + reach + beyond;
        game.slay(game.place.monsters);
        game.wait(seconds(2));
        return game.run.lantern.embers > 0;
      });
      expect(collected).toEqual([true, false]);
    },
    opens: (level) => [{ 'a.vulnerable': 1 }, all('vulnerable', 1), all('vulnerable', 2)][level - 1],
  },
  tiger_pelt: {
    fight(cards, level) {
      const game = inHall({ cards, ...STURDY, monsters: [monsterAt('kobold', 15)] }, SHEATHED);
      expect(game.next('attackRolled').guard).toBe(heroStats(inHall({}).sim).guard + 2 * level);
      expect(heroSheet(game.sim).guard.parts).toContainEqual({ source: 'passive', id: 'tiger_pelt', value: 2 * level });
    },
    duel: (game, level) => expect(changesFrom(game, () => game.send({ type: 'endTurn' })).block).toBe(2 * level),
  },
  whetstone: {
    fight(cards, level) {
      const [bare, keen] = [{}, cards].map((held) => {
        const tuning = { ...DUMMIES, ...everyMonster({ guard: 0 }) };
        return inHall({ cards: held, monsters: [monsterAt('goblin', 15)] }, tuning).next('attackRolled');
      });
      expect([keen.bonus - bare.bonus, keen.damage - bare.damage]).toEqual([2 * level, level]);
    },
    opens: (level) => ({ strength: level }),
  },
  water_clock: {
    fight(cards, level) {
      const game = inHall({ cards: { paper_talisman: 1, ...cards }, monsters: [monsterAt('goblin', 15)] }, DUMMIES);
      const { cooldownMs } = content.actives.get('paper_talisman').levels[0];
      expect(activeNumbers(game).cooldownMs).toBeCloseTo(cooldownMs * (1 - 0.08 * level));
      game.wait(seconds(3));
      const gapOf = (type) => game.events(type)[1].t - game.events(type)[0].t;
      expect(gapOf('activeFired')).toBeCloseTo(cooldownMs * (1 - 0.08 * level), -1.1);
      expect(gapOf('swingStarted')).toBeCloseTo(1380 * (1 - 0.08 * level), -1.1);
    },
    duel(game, level) {
      const energies = times(4, () => {
        const { energy } = game.duel;
        nextTurn(game);
        return energy;
      });
      expect(energies).toEqual([[3, 3, 3, 4], [3, 3, 4, 3], [3, 4, 3, 4]][level - 1]);
    },
  },
};

describe.each(content.passives.entries())('%s', (id, { levels }) => {
  const { fight, opens = () => ({}), duel } = PASSIVES[id];
  const each = test.each(levels.map((_, index) => index + 1));
  each('level %i in real time', (level) => fight({ [id]: level }, level));
  each('level %i in a duel', (level) => {
    const game = atTable({ cards: { [id]: level } });
    expect(headStart(game)).toEqual(opens(level));
    duel?.(game, level);
  });
});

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
    game.use('bell');
    game.next('turnStarted');
    expect([game.duel.energy, game.duel.hand.length]).toEqual([5, 7]);
  },
  barley_tea: (relics) => expect(secured(inFight(relics, { spirit: 10 })).events('spiritHealed')).toMatchObject([{ amount: 3 }]),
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
    const game = inHall({ relics, monsters: [17, 25, ...Array(8).fill(30)].map((column) => monsterAt('goblin', column)) });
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

test.each(content.relics.ids())('the relic %s', (id) => RELICS[id]([id]));

describe('potions', () => {
  const POTIONS = {
    fire_wine: all('burn', 6),
    iron_tea: { block: 15 },
    thunder_water: { 'b.hurt': 20 },
    tiger_wine: { strength: 3 },
    clear_spring: { energy: 2, hand: 2 },
    ginseng_tonic: { spirit: 12 },
  };

  test.each(content.potions.ids())('%s, at the second enemy, is free and is used up', (id) => {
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
