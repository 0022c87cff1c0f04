import { describe, expect, test } from 'vitest';
import { ACTS, content, scenario } from '../../../../tools/testing/index.ts';
import { shipped } from '../../../../tools/testing/shipped.ts';
import { atTable, changesFrom, nextTurn, playCard, sparring } from '../../../../tools/testing/table.ts';
import { actNumbered } from '../../../content/index.ts';
import { intentShown } from '../../queries/index.ts';

const against = (intent, overrides) => atTable({ spirit: 99, ...overrides }, sparring(intent));
const lostIn = (game) => -(changesFrom(game, () => nextTurn(game)).spirit ?? 0) + 0;
const hurtBy = (game, card) => changesFrom(game, () => playCard(game, card))['a.hurt'];
const ATTACK = { kind: 'Attack', value: 8 };

describe('statuses', () => {
  test('Daunted takes a quarter off attacks, for so many turns, and the intent shows it', () => {
    const game = against(ATTACK);
    playCard(game, 'red_beans');
    expect(game.duel.enemies.map((enemy) => intentShown(game.sim, enemy).value)).toEqual([6, 8]);
    expect([lostIn(game), lostIn(game)]).toEqual([14, 16]);
  });

  test('Strength adds to every hit, before Vulnerable, and lasts', () => {
    const game = atTable();
    playCard(game, 'gather_breath');
    nextTurn(game);
    playCard(game, 'find_the_gap');
    expect(hurtBy(game, 'paper_talisman')).toBe(2 * 9);
  });

  test("neither touches a Power's damage", () => {
    const game = atTable();
    for (const card of ['gather_breath', 'find_the_gap', 'sapsal_dog']) playCard(game, card);
    expect(changesFrom(game, () => nextTurn(game))['a.hurt']).toBe(3);
  });

  test('Burn goes through block and drops by one', () => {
    const game = against({ kind: 'Defend', value: 9 });
    playCard(game, 'foxfire');
    const burns = [1, 2, 3, 4, 5].map(() => changesFrom(game, () => nextTurn(game))['a.hurt']);
    expect(burns).toEqual([4, 3, 2, 1, undefined]);
  });

  test('what Burn kills does not act', () => {
    const game = against(ATTACK);
    game.duel.enemies[0].hp = 4;
    playCard(game, 'foxfire');
    expect(lostIn(game)).toBe(8);
  });

  test("an enemy's Thorns answer each hit of an attack, against block", () => {
    const game = atTable({ lineup: ['modified_snail'] });
    expect(changesFrom(game, () => playCard(game, 'paper_talisman')).spirit).toBe(-2);
    playCard(game, 'defend');
    expect(changesFrom(game, () => playCard(game, 'strike'))).toEqual({ energy: -1, 'a.hurt': 6, block: -1 });
  });
});

describe('intents', () => {
  test('an attack of several hits meets Thorns on each', () => {
    const game = against({ kind: 'Attack', value: 2, times: 3 });
    playCard(game, 'thorn_hedge');
    expect(changesFrom(game, () => nextTurn(game))).toMatchObject({ spirit: -12, 'a.hurt': 12, 'b.hurt': 12 });
  });

  test('Strengthen makes later attacks heavier', () => {
    const game = atTable({ lineup: ['goblin'], spirit: 99 }, {});
    expect([1, 2, 3, 4].map(() => lostIn(game))).toEqual([5, 0, 5 + 2, 9 + 2]);
  });

  test.each([
    ['daunted', (game) => hurtBy(game, 'strike'), 4],
    ['burn', lostIn, 2],
  ])('Weaken leaves the hero %s', (status, measure, result) => {
    const game = against({ kind: 'Weaken', status, value: 1 });
    nextTurn(game);
    expect(measure(game)).toBe(result);
  });

  test("a stalker's Vulnerable is felt in its next attack", () => {
    const game = atTable({ lineup: ['stalker'], spirit: 99 }, {});
    const [, next, last] = content.enemies.get('stalker').intents.map(({ value }) => value);
    expect([1, 2, 3].map(() => lostIn(game))).toEqual([0, Math.floor(next * 1.5), last]);
  });

  test('Summon fills the duel to four, each on a place of its own, and a newcomer waits a round', () => {
    const game = against({ kind: 'Summon', monster: 'orange_mushroom', value: 2 });
    expect(lostIn(game)).toBe(0);
    expect(game.duel.enemies.map(({ hp }) => hp)).toEqual([200, 200, 10, 10]);
    const places = game.place.monsters.map(({ body }) => body.x).sort((a, b) => a - b);
    for (const [index, x] of places.slice(1).entries()) expect(x - places[index]).toBeGreaterThanOrEqual(64);
    expect([lostIn(game), game.duel.enemies.length]).toEqual([6, 4]);
  });

  test('minions go with their master', () => {
    const game = against({ kind: 'Summon', monster: 'slime', value: 1 }, { lineup: ['kobold'] });
    nextTurn(game);
    game.duel.enemies[0].hp = 1;
    playCard(game, 'strike');
    expect(game.duel.phase).toBe('won');
    expect(game.place.monsters.map(({ state }) => state)).toEqual(['dead', 'dead']);
  });

  test('all five kinds are in use, and every pattern has three or four steps', () => {
    const patterns = shipped.enemies.all().map(({ intents }) => intents);
    expect(new Set(patterns.flat().map(({ kind }) => kind)).size).toBe(5);
    expect(new Set(patterns.map(({ length }) => length))).toEqual(new Set([3, 4]));
  });

  test('there are at least 18 different line-ups', () => {
    expect(new Set(shipped.regions.all().flatMap(({ lineups }) => lineups.map(String))).size).toBeGreaterThanOrEqual(
      18,
    );
  });
});

describe("bosses' own rules", () => {
  const facing = (boss) => atTable({ lineup: [boss], spirit: 99 }, {});

  test.each(ACTS)('the boss of act %i has one', (act) => {
    for (const boss of actNumbered(shipped, act).bosses) expect(shipped.enemies.get(boss).rule).toBeDefined();
  });

  test('the Jelly King splits once, at half health', () => {
    const game = facing('king_slime');
    game.duel.enemies[0].hp = game.duel.enemies[0].maxHp / 2 + 7;
    const sizes = [1, 2, 3].map(() => playCard(game, 'strike') ?? game.duel.enemies.length);
    expect([sizes, game.events('ruleFired').length]).toEqual([[1, 3, 3], 1]);
  });

  test('the Orc Warlord grows stronger with each Skill', () => {
    const game = facing('orc_warlord');
    for (const card of ['defend', 'strike', 'defend']) playCard(game, card);
    expect(game.duel.enemies[0].statuses).toEqual({ strength: 2 });
  });

  test("the Ogre Warlord's bell tolls on every fifth card", () => {
    const game = facing('ogre_warlord');
    const lost = Array.from({ length: 10 }, () => changesFrom(game, () => playCard(game, 'ember_flick')).spirit ?? 0);
    expect(lost).toEqual([0, 0, 0, 0, -8, 0, 0, 0, 0, -8]);
  });
});

test('an elite pays 25 + 15 gold and a relic', () => {
  const game = scenario('duel', {
    rooms: ['practice-hall', 'crypt-champions-tomb'],
    at: undefined,
    lineup: ['slime_elite'],
  });
  game.standAt(game.place.map.rooms[1].focus);
  game.until(() => game.duel.phase === 'hero');
  game.duel.enemies[0].hp = 1;
  playCard(game, 'strike');
  expect(game.next('duelWon')).toMatchObject({ kind: 'elite', gold: 40 });
  expect(game.run.reward).toMatchObject({ gold: 40, extraGold: 15, relic: game.run.build.relics[0] });
});

test('the damage of each card is tallied in each mode, with Burn going to what lit it, and is kept after the run', () => {
  const game = atTable({ cards: { paper_talisman: 1 } });
  for (const card of ['strike', 'foxfire', 'ember_flick', 'talisman_storm']) playCard(game, card);
  nextTurn(game);
  game.wound(game.place.monsters[0], 3);
  game.send({ type: 'giveUp' });
  const duel = (amount) => ({ fight: 0, duel: amount });
  expect(game.world.home.lastDamage).toEqual({
    weapon: duel(6),
    foxfire: duel(4),
    ember_flick: duel(3),
    paper_talisman: duel(14),
    test: { fight: 3, duel: 0 },
  });
});
