/** Plays all that is shipped, each thing by itself, and holds it to what its text says. Nothing here names a card. */

import { describe, expect, test } from 'vitest';
import { BYSTANDERS, CardReader } from '../../../tools/testing/cardReader.ts';
import { shipped } from '../../../tools/testing/shipped.ts';
import { deal, nextTurn } from '../../../tools/testing/table.ts';
import { TestGame } from '../../../tools/testing/testGame.ts';
import { Catalogue, PERKS, statusSchema } from '../../content/index.ts';
import { createLanguage } from '../../platform/language.ts';
import { px } from '../../rules/units.ts';
import { faceAt, reachMoment } from '../../systems/cards/core/index.ts';
import { WorldCore } from '../../systems/cards/effects/index.ts';
import { holds } from '../../systems/conditions.ts';
import { cardPerkOf, maxSpiritOf } from '../../systems/home/hero/index.ts';
import { createSim, startScenario } from '../../systems/index.ts';
import { spawnMonster } from '../../systems/realtime/monsters/index.ts';
import { perkLines } from './boonText.ts';
import { effectLines, faceLines, joined, triggerLines } from './duelText.ts';
import { statusTip } from './keywords.ts';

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

/** Enemies with no rules, and room for all that can be gained. */
const sparring = {
  ...shipped,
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
/** Here statuses are only counted. What each does is swept by itself. */
const inert = { ...sparring, statuses: changed(shipped.statuses, { duel: statusSchema.parse({ duel: {} }).duel }) };

function startDuel(content, build = {}) {
  const sim = createSim(content);
  const scene = { ...content.scenarios.get('duel'), lineup: content.monsters.ids().slice(0, 2), cards: {} };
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

/** Gives everything that a card may count, and room for everything that it may give. */
function prepare({ duel, hero, run }) {
  const statuses = (stacks) => Object.fromEntries(shipped.statuses.ids().map((id) => [id, stacks]));
  Object.assign(duel, { energy: 20, round: 2, played: [-1, -2], hand: [] });
  duel.drawPile = Array.from({ length: 30 }, () => ({
    uid: duel.nextUid++,
    id: shipped.rules.duel.weaponCard,
    level: 1,
  }));
  Object.assign(duel.hero, { block: 7, statuses: statuses(STACKS) });
  for (const [index, enemy] of duel.enemies.entries()) enemy.statuses = statuses(STACKS + 1 + index);
  Object.assign(hero, { spirit: 100, mana: 50, debuffs: [] });
  Object.assign(run, { quarters: 20, maxQuarters: 60 });
  run.lantern.filled = 1000;
  run.build.potions = [];
}

function ledgerOf({ duel, hero, run, place, sim }) {
  const { build } = run;
  const named = (prefix, { statuses }) => Object.entries(statuses).map(([id, n]) => [prefix + t(`status.${id}`), n]);
  const made = duel.hand.filter(({ id }) => id !== shipped.rules.duel.weaponCard).map(({ id }) => t(`card.${id}`));
  return {
    ...Object.fromEntries([
      ...named('', duel.hero),
      ...duel.enemies.flatMap((enemy, index) => [[`${'ab'[index]}.HP`, enemy.hp], ...named(`${'ab'[index]}.`, enemy)]),
      ...BYSTANDERS.map((tiles, index) => [`monster at ${tiles}`, place.monsters[index + 2].health]),
      ...made.map((name) => [`${name} in hand`, made.filter((other) => other === name).length]),
    ]),
    Block: duel.hero.block,
    energy: duel.energy,
    hand: duel.hand.length,
    'card played this turn': duel.played.length,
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

/** Facts that meet the conditions or, with `off` at 1, that just miss each. */
function factsFor(when, off = 0) {
  const entries = when.map(({ fact, is, atLeast, atMost, status }) => {
    const value = is === undefined ? (atLeast === undefined ? atMost + off : atLeast - off) : off ? null : is;
    return [fact, status ? { [status]: value } : value];
  });
  return Object.fromEntries(entries);
}

/** Brings each trigger's moment, with its conditions missed and then met, and then every moment that effects wait for. */
function expectTriggersAsWritten(game, reader, triggers) {
  const lines = triggerLines(language, triggers).map(({ text }, index) => {
    const [, when, does] = /^(.+?): (.+)$/.exec(text);
    return { ...triggers[index], every: Number(/every (\d+)/i.exec(when)?.[1] ?? 1), does, count: 0 };
  });
  const reach = (moment, facts) => {
    prepare(game);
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
    expect(ledgerOf(game), `on ${moment}`).toEqual(expected);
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

test.each(CARDS)('the card %j', (card) => {
  const [game, reader, face] = [startDuel(inert), newReader(), faceAt(shipped, card)];
  const lines = faceLines(language, face);
  const { duel } = game;
  prepare(game);
  const expected = ledgerOf(game);
  expected.energy -= face.cost;
  expected['card played this turn'] += 1;
  for (const { kind, text } of lines) if (kind !== 'trigger') reader.follow(expected, text);

  const uid = deal(game, card);
  const isIn = (pile) => pile.some((each) => each.uid === uid);
  expect(game.send({ type: 'playCard', uid })).toBeNull();
  const text = joined(lines);
  const pile =
    /Exhaust\./.test(text) || face.type === 'Power' ? 'exhaustPile' : /Returns/.test(text) ? 'hand' : 'discardPile';
  expect(isIn(duel[pile]), `in the ${pile}`).toBe(true);
  duel.hand = duel.hand.filter((each) => each.uid !== uid);
  expect(ledgerOf(game)).toEqual(expected);
  expectTriggersAsWritten(game, reader, face.triggers);

  duel.hand = [{ uid, ...card }];
  game.send({ type: 'endTurn' });
  expect(isIn(duel.hand), 'retained').toBe(/Retain\./.test(text));
});

test.each(shipped.potions.entries())('the potion %s', (id, { effects }) => {
  const [game, reader] = [startDuel(inert), newReader()];
  prepare(game);
  const expected = ledgerOf(game);
  for (const { text } of effectLines(language, effects)) reader.follow(expected, text);
  game.run.build.potions = [id];
  expect(game.send({ type: 'drinkPotion', index: 0 })).toBeNull();
  expect(ledgerOf(game)).toEqual(expected);
  expectTriggersAsWritten(game, reader, []);
});

const BOONS = [
  ...shipped.relics.entries().map(([id, relic]) => [{ relics: [id] }, relic]),
  ...shipped.passives
    .entries()
    .flatMap(levelsOf)
    .map((held) => [{ passives: [held] }, shipped.passives.get(held.id).levels[held.level - 1]]),
];

test.each(BOONS)('holding %j', (build, boon) => {
  const game = startDuel(inert, structuredClone(build));
  const written = perkLines(language, boon).map(({ text }) => Number(/\d+/.exec(text)));
  expect(PERKS.map((perk) => cardPerkOf(game.play, perk)).filter(Boolean)).toEqual(written);
  expectTriggersAsWritten(game, newReader(), boon.triggers);
});

describe.each(shipped.statuses.ids())('the status %s does what its help says', (id) => {
  const { text } = statusTip(language, shipped, id);
  const perStack = (pattern) => {
    const [said, amount] = RegExp(pattern.replace('#', '(?:that much|(\\d+))')).exec(text) ?? [];
    return said ? Number(amount ?? 1) * STACKS : 0;
  };
  const share = (pattern) => {
    const [, percent = 0, way] = RegExp(pattern.replace('#', '(\\d+)% (more|less)')).exec(text) ?? [];
    return 1 + ((way === 'less' ? -1 : 1) * percent) / 100;
  };
  const hitsOf = (game, by, source) =>
    game
      .events('duelHit')
      .flatMap((hit) => (hit.source === source && (by ?? hit.by) === hit.by ? hit.damage + hit.blocked : []));

  test('on an enemy that is struck, and then attacks', () => {
    const game = startDuel(sparring);
    const [enemy] = game.duel.enemies;
    Object.assign(enemy, { statuses: { [id]: STACKS }, intents: [{ kind: 'Attack', value: 40 }] });
    game.hero.spirit = 900;
    const { weaponCard } = shipped.rules.duel;
    const [{ amount }] = shipped.cards.get(weaponCard).effects;
    game.send({ type: 'playCard', uid: deal(game, weaponCard), target: enemy.id });
    nextTurn(game);
    const total = (by, source) => hitsOf(game, by, source).reduce((sum, damage) => sum + damage, 0);
    expect({
      taken: total('hero', weaponCard),
      dealt: total(enemy.id, 'attack'),
      countered: total(enemy.id, id),
      eachRound: total('hero', id),
      left: enemy.statuses[id] ?? 0,
    }).toEqual({
      taken: Math.floor(amount * share('Takes # from attacks')),
      dealt: Math.floor((40 + perStack('Each hit of its attacks deals # more')) * share('Its attacks deal #')),
      countered: perStack('costs the attacker #'),
      eachRound: perStack('Takes # damage'),
      left: Math.max(0, STACKS - Number(/Drops by (\d+)/.exec(text)?.[1] ?? 0)),
    });
  });
});
