/** Plays all that is shipped, each thing by itself, and holds it to what its text says. Nothing here names a card. */

import { expect, test } from 'vitest';
import { BYSTANDERS, CardReader, LATER_DICE } from '../../../tools/testing/cardReader.ts';
import { shipped } from '../../../tools/testing/shipped.ts';
import { deal, differences, factsFor } from '../../../tools/testing/table.ts';
import { TestGame } from '../../../tools/testing/testGame.ts';
import { Catalogue, PERKS, statusSchema } from '../../content/index.ts';
import { createLanguage } from '../../platform/language.ts';
import { px, ticks } from '../../rules/units.ts';
import { faceAt, isFamiliar, reachMoment } from '../../systems/cards/core/index.ts';
import { WorldCore } from '../../systems/cards/effects/index.ts';
import { holds } from '../../systems/conditions.ts';
import { maxSpiritOf, perkOf } from '../../systems/home/hero/index.ts';
import { createSim, startScenario } from '../../systems/index.ts';
import { spawnMonster } from '../../systems/realtime/monsters/index.ts';
import { perkLines } from './boonText.ts';
import { effectLines, faceLines, joined, triggerLines } from './duelText.ts';

const english = createLanguage(shipped, 'en');
const t = (key, params = {}) => english.t(key, params).replaceAll('\u00a0', ' ');
const language = { t, has: english.has };
const DELAYS = ['turnStart', 'duelStart', 'fightStart'];
const STACKS = 3;

const changed = (catalogue, change) =>
  new Catalogue(
    'entry',
    catalogue.entries().map(([id, entry]) => [id, { ...entry, ...change }]),
  );

/** Enemies with no rules, heroes with no trait, and room for all that can be gained. */
const sparring = {
  ...shipped,
  classes: changed(shipped.classes, {
    hero: { ...shipped.classes.get(shipped.readyMadeHero.class).hero, trait: { perks: {}, triggers: [] } },
  }),
  enemies: changed(shipped.enemies, {
    rule: undefined,
    statuses: {},
    maxHp: 9000,
    intents: [{ kind: 'Defend', value: 1 }],
  }),
  rules: {
    ...shipped.rules,
    duel: { ...shipped.rules.duel, maxHand: 99 },
    combat: { ...shipped.rules.combat, maxShields: 99 },
  },
};
/** Here statuses are only counted. What each does is swept in `statusSweep.test.ts`. */
const inert = {
  ...sparring,
  statuses: changed(shipped.statuses, { duel: statusSchema.parse({ duel: {} }).duel, ends: undefined }),
};

function startDuel(content, build = {}) {
  const sim = createSim(content);
  // The target can be marked.
  const lineup = [
    ...new Set([...content.familiars.all().map(({ monster }) => monster), ...content.monsters.ids()]),
  ].slice(0, 2);
  const scene = { ...content.scenarios.get('duel'), lineup, cards: {} };
  const game = new TestGame(sim, startScenario(sim, scene));
  game.hero.maxHp = 900;
  game.next('turnStarted');
  Object.assign(game.run.build, build);
  for (const tiles of BYSTANDERS) {
    const at = { x: game.body.x + px(tiles), y: game.body.y };
    const monster = spawnMonster(game.play, { kind: scene.lineup[0], at, room: null, source: 'placed' });
    Object.assign(monster, { health: 9000, maxHealth: 9000 });
  }
  return game;
}

const FAMILIAR = { id: shipped.cards.ids().find((id) => isFamiliar(shipped, id)) ?? 'strike', level: 1 };
const PLAIN = { Attack: { id: 'strike', level: 1 }, Skill: { id: 'defend', level: 1 } };
const linesOf = (card) => effectLines(language, faceAt(shipped, card).effects).map(({ text }) => text);

/** Between them, each condition that a card may have both holds and fails. */
const USUAL = { die: 17, attacks: true, bell: 1, played: ['Skill', 'Attack'], stacks: STACKS, energy: 20 };
const SCENES = [
  { die: 3, attacks: false, bell: 0.1, played: ['Attack', 'Skill'], stacks: 0 },
  { ...USUAL, die: 27, played: [], isInEcho: true },
  { ...USUAL, hp: 1 },
];

/** Gives everything that a card may count, and room for everything that it may give. Returns what a player sees of it. */
function prepare({ duel, hero, run, place }, scene = USUAL, card = undefined) {
  const statuses = (stacks) => Object.fromEntries(shipped.statuses.ids().map((id) => [id, stacks]));
  const { die, attacks, bell, played, stacks, hp = 9000, isInEcho = false } = scene;
  const resolved = played.map((type) => PLAIN[type]);
  const echo = [PLAIN.Attack, PLAIN.Skill, ...(isInEcho ? [card] : [])];
  const energy = scene.energy ?? faceAt(shipped, card).cost;
  Object.assign(duel, {
    energy,
    round: 2,
    played: played.map((_, index) => -1 - index),
    resolved,
    powers: [...duel.powers],
  });
  Object.assign(duel, {
    dice: [die, ...Array(20).fill(LATER_DICE)],
    roll: 0,
    keepsBlock: false,
    targetId: duel.enemies[0].id,
  });
  const dealt = (cards) => cards.map((each) => ({ uid: duel.nextUid++, ...each }));
  duel.hand = dealt([PLAIN.Attack, ...(stacks ? [FAMILIAR] : [])]).map((each) => ({ ...each, wasHeld: true }));
  duel.discardPile = dealt([FAMILIAR, FAMILIAR, FAMILIAR]).map((each) => ({ ...each, wasHeld: true }));
  duel.familiarsPlayed = 2;
  Object.assign(run.echo, { cards: echo, ageTicks: ticks(30_000) });
  Object.assign(run.bell, { charge: bell, widened: 0 });
  duel.drawPile = Array.from({ length: 30 }, () => ({
    uid: duel.nextUid++,
    id: shipped.rules.duel.weaponCard,
    level: 1,
  }));
  Object.assign(duel.hero, { block: 7, statuses: statuses(STACKS) });
  for (const [index, enemy] of duel.enemies.entries()) {
    const intents = [{ kind: attacks ? 'Attack' : 'Defend', value: 1 }];
    Object.assign(enemy, {
      statuses: stacks ? statuses(stacks + 1 + index) : {},
      intents,
      hp: index ? 9000 : hp,
      spare: 1,
    });
  }
  Object.assign(hero, { spirit: 100, mana: 50, debuffs: [] });
  Object.assign(run, { quarters: 20, maxQuarters: 60 });
  run.lantern.filled = 1000;
  run.build.potions = [];
  for (const bearer of [run, ...place.monsters]) bearer.statuses = [];
  for (const held of run.build.actives) held.cooldownTicks = ticks(60_000);
  const lastCards = played.map((type) => ({ type, lines: linesOf(PLAIN[type]) }));
  return { attacks, isInEcho, lastCards, echo: echo.map(linesOf) };
}

/** What relics and potions change in real time. */
function fightLedgerOf(run, { monsters }) {
  const named = (prefix, { statuses }) => statuses.map(({ id, stacks }) => [prefix + t(`status.${id}`), stacks]);
  return {
    ...Object.fromEntries(named('fight.', run)),
    ...Object.fromEntries(BYSTANDERS.flatMap((tiles, index) => named(`monster at ${tiles}.`, monsters[index + 2]))),
    act: shipped.acts.get(run.act).number,
    cooldown: (run.build.actives[0]?.cooldownTicks ?? 0) / ticks(1000),
  };
}

function ledgerOf({ duel, hero, run, place, sim }) {
  const { build } = run;
  const named = (prefix, { statuses }) => Object.entries(statuses).map(([id, n]) => [prefix + t(`status.${id}`), n]);
  const made = duel.hand
    .filter(({ id, wasHeld }) => !wasHeld && id !== shipped.rules.duel.weaponCard)
    .map(({ id }) => t(`card.${id}`));
  return {
    ...Object.fromEntries([
      ...named('', duel.hero),
      ...duel.enemies.flatMap((enemy, index) => [[`${'ab'[index]}.HP`, enemy.hp], ...named(`${'ab'[index]}.`, enemy)]),
      ...BYSTANDERS.map((tiles, index) => [`monster at ${tiles}`, place.monsters[index + 2].health]),
      ...made.map((name) => [`${name} in hand`, made.filter((other) => other === name).length]),
    ]),
    Block: duel.hero.block,
    ...fightLedgerOf(run, place),
    energy: duel.energy,
    hand: duel.hand.length,
    'a.spare': duel.enemies[0].hp && duel.enemies[0].spare,
    'familiars in hand': duel.hand.filter(({ id, wasHeld }) => wasHeld && isFamiliar(shipped, id)).length,
    'familiar played': duel.familiarsPlayed,
    'keeps Block': Number(duel.keepsBlock),
    'next die': duel.dice[0],
    dice: duel.dice.length,
    pip: duel.roll,
    bell: Math.round(100 * run.bell.charge),
    reach: run.bell.widened,
    'echo card': run.echo.cards.length,
    'echo’s age': run.echo.ageTicks / ticks(1000),
    'card this turn': duel.played.length,
    'turn so far': duel.round,
    Spirit: hero.spirit,
    'most Spirit': maxSpiritOf(sim.content, hero).total,
    Mana: hero.mana,
    debuffs: hero.debuffs.length,
    quarters: run.quarters,
    'most quarters': run.maxQuarters,
    shields: run.shields,
    gold: run.gold,
    credits: run.credits,
    embers: run.lantern.embers,
    gained: build.deck.length + build.relics.length + build.potions.length,
    upgrades: build.deck.filter(({ upgraded }) => upgraded).length,
    levels: [...build.actives, ...build.passives].reduce((sum, { level }) => sum + level, build.weaponLevel),
  };
}

/** Brings each trigger's moment, with its conditions missed and then met, and then every moment that effects wait for. */
function expectTriggersAsWritten(game, reader, triggers) {
  const lines = triggerLines(language, triggers).map(({ text }, index) => {
    const [, when, does] = /^(.+?): (.+)$/.exec(text);
    return { ...triggers[index], every: Number(/every (\d+)/i.exec(when)?.[1] ?? 1), does, count: 0 };
  });
  const reach = (moment, facts) => {
    reader.table = prepare(game);
    const expected = ledgerOf(game);
    if (DELAYS.includes(moment)) reader.release(expected, t(`later.${moment}`));
    const known = {
      ...factsFor(
        lines.flatMap(({ when }) => when),
        1,
      ),
      ...facts,
    };
    for (const line of lines) {
      if (line.on === moment && holds(line.when, known) && ++line.count % line.every === 0)
        reader.follow(expected, line.does);
    }
    reachMoment(new WorldCore(game.play), { moment, facts: known });
    game.sim.events.length = 0;
    expect(differences(expected, ledgerOf(game)), `on ${moment}`).toEqual({});
  };
  for (const { on, when, every, does } of lines) {
    if (when.length > 0) reach(on, {});
    const rounds = Number(/up to (\d+) times/.exec(does)?.[1] ?? 1) + 1;
    for (let time = 0; time < every * rounds; time++) reach(on, factsFor(when));
  }
  for (const moment of DELAYS) reach(moment, {});
}

const newReader = () => new CardReader(DELAYS.map((moment) => t(`later.${moment}`)));
const levelsOf = ([id, { levels }]) => levels.map((_, index) => ({ id, level: index + 1 }));

const CARDS = [
  ...[...shipped.cards.ids(), ...shipped.awakenings.ids()].map((id) => ({ id, level: 1 })),
  ...shipped.cards.entries().flatMap(([id, { upgrade }]) => (upgrade ? { id, level: 1, upgraded: true } : [])),
  ...shipped.actives.entries().flatMap(levelsOf),
];

/** Returns the card's uid. */
function expectPlayedAsWritten(game, reader, card, scene) {
  const { duel } = game;
  const face = faceAt(shipped, card);
  const lines = faceLines(language, face).filter(({ kind }) => kind !== 'trigger' && kind !== 'held');
  duel.powers = [];
  reader.table = prepare(game, scene, card);
  const expected = ledgerOf(game);
  expected.energy -= face.cost;
  expected['card this turn'] += 1;
  expected['familiar played'] += Number(isFamiliar(shipped, card.id));
  reader.follow(expected, ...lines.map(({ text }) => text));

  const uid = deal(game, card);
  expect(game.send({ type: 'playCard', uid })).toBeNull();
  const text = joined(lines);
  const pile =
    /Exhaust\./.test(text) || face.type === 'Power' ? 'exhaustPile' : /Returns/.test(text) ? 'hand' : 'discardPile';
  expect(
    duel[pile].some((each) => each.uid === uid),
    `in the ${pile}`,
  ).toBe(true);
  duel.hand = duel.hand.filter((each) => each.uid !== uid);
  expect(differences(expected, ledgerOf(game)), JSON.stringify(scene)).toEqual({});
  return uid;
}

test.each(CARDS)('the card %j', (card) => {
  const [game, reader, face] = [startDuel(inert), newReader(), faceAt(shipped, card)];
  const lines = faceLines(language, face);
  const uid = expectPlayedAsWritten(game, reader, card, USUAL);
  expectTriggersAsWritten(game, reader, face.triggers);

  const { duel } = game;
  duel.powers = [];
  reader.table = prepare(game);
  duel.hand = [];
  const expected = ledgerOf(game);
  for (const { kind, text } of lines) if (kind === 'held') reader.follow(expected, text.replace(/^.+?: /, ''));
  duel.hand = [{ uid, ...card }];
  game.send({ type: 'endTurn' });
  expect(duel.hand.splice(0).length > 0, 'retained').toBe(/Retain\./.test(joined(lines)));
  expect(differences(expected, ledgerOf(game)), 'held').toEqual({});

  if (!linesOf(card).some((line) => /Roll|: /.test(line))) return;
  const other = startDuel(inert);
  for (const scene of SCENES) {
    if (!scene.hp || /falls/.test(joined(lines))) expectPlayedAsWritten(other, newReader(), card, scene);
  }
});

/** So that there is a cooldown to shorten. */
const withActive = (build = {}) => ({
  actives: [
    { id: shipped.actives.ids()[0], level: 1, awakened: false, activeTicks: 0, chargeTicks: 0, recentHits: [] },
  ],
  ...structuredClone(build),
});

const withPrice = ({ perks, triggers, price }) => ({
  perks: { ...perks, ...price?.perks },
  triggers: [...triggers, ...(price?.triggers ?? [])],
});

test.each(shipped.potions.entries())('the potion %s', (id, { effects, fight }) => {
  const [game, reader] = [startDuel(inert), newReader()];
  reader.table = prepare(game);
  const expected = ledgerOf(game);
  reader.follow(expected, ...effectLines(language, effects).map(({ text }) => text));
  game.run.build.potions = [id];
  expect(game.send({ type: 'drinkPotion', index: 0 })).toBeNull();
  expect(differences(expected, ledgerOf(game))).toEqual({});
  expectTriggersAsWritten(game, reader, []);
  if (!fight) return;

  const inFight = startDuel(inert, withActive());
  const { duel, run } = inFight;
  prepare(inFight);
  const promised = ledgerOf(inFight);
  reader.follow(promised, ...effectLines(language, fight).map(({ text }) => text));
  Object.assign(run, { duel: null, build: { ...run.build, potions: [id] } });
  expect(inFight.send({ type: 'drinkPotion', index: 0 })).toBeNull();
  run.duel = duel;
  expect(differences(promised, ledgerOf(inFight)), 'in a fight').toEqual({});
});

const BOONS = [
  ...shipped.relics.entries().map(([id, relic]) => [{ relics: [id] }, withPrice(relic)]),
  ...shipped.gear.entries().map(([id, power]) => [{ gear: [id] }, power]),
  ...shipped.passives
    .entries()
    .flatMap(levelsOf)
    .map((held) => [{ passives: [held] }, shipped.passives.get(held.id).levels[held.level - 1]]),
];

function expectBoonAsWritten(game, boon) {
  const written = perkLines(language, boon).map(({ text }) => Number(/\d+/.exec(text) ?? 1));
  expect(PERKS.map((perk) => perkOf(game.play, perk)).filter(Boolean)).toEqual(written);
  expectTriggersAsWritten(game, newReader(), boon.triggers);
}

test.each(BOONS)('holding %j', (build, boon) => expectBoonAsWritten(startDuel(inert, withActive(build)), boon));

test.each(shipped.classes.ids().filter((id) => shipped.classes.get(id).hero))('the trait of a %s', (id) => {
  const classes = new Catalogue('class', [['swept', shipped.classes.get(id)], ...inert.classes.entries()]);
  const game = startDuel({ ...inert, classes }, withActive());
  game.hero.class = 'swept';
  expectBoonAsWritten(game, shipped.classes.get(id).hero.trait);
});
