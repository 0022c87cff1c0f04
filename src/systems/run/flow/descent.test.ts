import { describe, expect, test } from 'vitest';
import {
  content,
  dropInto,
  monsterAt,
  roomsOf,
  SHEATHED,
  STURDY,
  scenario,
  seconds,
} from '../../../../tools/testing/index.ts';
import { actNumbered } from '../../../content/index.ts';
import { generateMap } from '../../index.ts';
import { bossInFight } from '../../queries/index.ts';

function beatBoss(game) {
  game.until(() => bossInFight(game.sim));
  game.wound(bossInFight(game.sim), 9999);
  game.banish();
  return game;
}

test('the stair leads to the next act with the build kept, and a new map, clock and budget', () => {
  const game = beatBoss(scenario('boss', { techniques: ['Brandish'], credits: 200, clockMs: seconds(60) }));
  const cardsOf = ({ build }) => [
    build.weaponLevel,
    [build.deck.at(-1).id],
    build.actives.map(({ id, level }) => [id, level]),
  ];
  const { quarters, maxQuarters, gold, credits } = game.run;
  expect(game.use('stair')).toBeNull();
  expect(game.run).toMatchObject({ act: 'orc_warrens', clockTicks: 0, quarters, maxQuarters, gold, credits });
  expect(cardsOf(game.run)).toEqual([
    3,
    ['Brandish'],
    [
      ['paper_talisman', 3],
      ['prayer_beads', 2],
    ],
  ]);
  expect(game.place).toMatchObject({ depth: 2, roomId: 0, spawnBudget: 220, fights: 0, exitOpened: null });
  expect(game.place.map).toEqual(generateMap(content, 'boss', actNumbered(content, 2)));
  expect(game.world.home.bank).toBe(0);
});

test('a key held at the stair is still held below', () => {
  const game = beatBoss(scenario('boss'));
  game.press('right');
  game.use('stair');
  game.wait(200);
  expect(game.body.vx).toBeGreaterThan(0);
});

test("the bonus for speed counts only that act's credits", () => {
  const game = beatBoss(scenario('boss', { credits: 400 }));
  game.use('stair');
  game.run.credits += 100;
  dropInto(game, roomsOf(game, 'boss')[0]);
  expect(
    beatBoss(game)
      .events('bossBeaten')
      .map(({ bonus }) => bonus),
  ).toEqual([100, 25]);
});

test('going home after an earlier boss banks the credits as they are, and opens no Night', () => {
  const game = beatBoss(scenario('boss', { act: 2, credits: 80 }));
  game.use('exit');
  expect(game.events('runEnded')).toMatchObject([{ outcome: 'extracted', banked: 100 }]);
  expect(game.world.home.nightsOpen).toBe(1);
});

test.each([
  [1, [2]],
  [2, [3]],
  [5, []],
])('clearing Night %i banks 150 for 100 carried, times its multiplier, and opens %j', (night, opened) => {
  const banked = Math.floor(150 * content.nights[night - 1].bankMultiplier);
  const game = beatBoss(scenario('boss', { act: 3, night, credits: 80, guest: false }));
  game.use('exit');
  expect(game.events('runEnded')).toMatchObject([{ outcome: 'cleared', banked }]);
  expect(game.events('nightOpened').map(({ night }) => night)).toEqual(opened);
  expect(game.world.home.bank).toBe(banked);
});

test('the result of a cleared run lasts 4 s, and leaves the hero in the village', () => {
  const game = beatBoss(scenario('boss', { act: 3, guest: false }));
  game.use('exit');
  expect(game.until(() => game.world.run === null)).toBe(seconds(4));
  expect(game.place.fixtures.map(({ kind }) => kind)).toContain('bed');
});

test('a Night is shut until the one before is cleared', () => {
  expect(scenario('village').send({ type: 'startRun', seed: 'a', night: 2 })).toBe('nightShut');
  const game = beatBoss(scenario('boss', { act: 3, guest: false }));
  game.use('exit');
  expect([6, 3, 2].map((night) => game.send({ type: 'startRun', seed: 'a', night }))).toEqual([
    'noSuchChoice',
    'nightShut',
    null,
  ]);
});

test.each([
  { night: 1, act: 3, depth: 3, levels: 0, place: 0 },
  { night: 2, act: 1, depth: 2, levels: 0, place: 'least' },
  { night: 2, act: 3, depth: 6, levels: 1, place: 'least' },
  { night: 4, act: 3, depth: 10, levels: 3, place: 15 },
  { night: 5, act: 3, depth: 12, levels: 4, place: 21 },
])('at depth $depth an orc gains $levels levels, and aims better', ({ night, act, depth, levels, place }) => {
  const { leastAim } = content.nights[night - 1];
  const game = scenario('hall', { night, act, monsters: [{ ...monsterAt('orc', 16), health: undefined }] }, SHEATHED);
  const [orc] = game.place.monsters;
  const health = content.monsters.get('orc').health + Math.round((4 + levels) * 4.5) - 18;
  expect([game.place.depth, orc.level, orc.health]).toEqual([depth, 4 + levels, health]);
  expect(game.next('attackRolled').bonus).toBe(4 + levels + (place === 'least' ? leastAim : Math.max(place, leastAim)));
});

test('the place bonus stands where it is more than the least aim', () => {
  const nights = JSON.stringify([
    { ...content.nights[0], depths: { old_crypt: 9, orc_warrens: 9, ogre_stronghold: 9 }, leastAim: 5 },
  ]);
  const game = scenario('hall', { monsters: [monsterAt('orc', 16)] }, { ...SHEATHED, 'nights.json': nights });
  expect(game.next('attackRolled').bonus).toBe(4 + 2 + 12);
});

test("depth adds its levels to a sheet's own attack bonus and to the XP, and the place bonus changes only the aim", () => {
  const [plain, aimed] = [0, 30].map((leastAim) => {
    const nights = JSON.stringify([
      { ...content.nights[0], depths: { old_crypt: 8, orc_warrens: 8, ogre_stronghold: 8 }, leastAim },
    ]);
    const tuning = { ...SHEATHED, 'nights.json': nights, 'monsters.json': { orc: { attackBonus: 40, guard: 11 } } };
    const game = scenario('hall', { monsters: [{ ...monsterAt('orc', 16), health: undefined }] }, tuning);
    const { bonus, damage } = game.next('attackRolled');
    const [{ level, health }] = structuredClone(game.place.monsters);
    game.slay(game.place.monsters);
    return { bonus, damage, level, health, xp: game.events('xpGained')[0].amount };
  });
  expect(plain).toMatchObject({ level: 6, bonus: 40 + 2 + 9, xp: 1 + 6 * 6 + 2 });
  expect(aimed).toEqual({ ...plain, bonus: 40 + 2 + 30 });
});

describe('each Night keeps the rules before it, and adds', () => {
  const ruleOf = (night) => content.nights[night - 1].rule;

  test('2: champions in every pack', () => {
    const [plain, second, fifth] = [1, 2, 5].map((night) => {
      const game = scenario('horde-fight', { night });
      game.next('roomSealed');
      return game.place.monsters.filter(({ champion }) => champion);
    });
    const { perPack, healthMultiplier } = ruleOf(2);
    expect([plain.length, second.length, fifth.length]).toEqual([0, perPack, perPack]);
    for (const { kind, health } of second)
      expect(health).toBe(Math.round(content.monsters.get(kind).health * healthMultiplier));
  });

  test('4: wind-ups closer together', () => {
    const gaps = [3, 4].map((night) => {
      const monsters = [12, 13, 15, 16].map((column) => monsterAt('goblin', column));
      const game = scenario('hall', { night, monsters, ...STURDY }, SHEATHED);
      const { t } = game.next('windupStarted');
      return game.next('windupStarted').t - t;
    });
    const { windupGapMs } = content.acts.get('old_crypt');
    expect(gaps).toEqual([windupGapMs, Math.round((windupGapMs * ruleOf(4).windupGapShare) / 10) * 10]);
  });

  test('5: fewer quarter hearts', () => {
    const shares = [4, 5].map((night) => {
      const monsters = Array(300).fill(monsterAt('slime', 40));
      const game = scenario('hall', { night, monsters }, { 'rules/growth.json': { quarterDropChance: 1 } });
      game.slay(game.place.monsters);
      return game.place.pickups.filter(({ kind }) => kind === 'quarter').length / monsters.length;
    });
    expect(shares).toEqual([1, expect.closeTo(ruleOf(5).quarterDropShare, 0.7)]);
  });
});

test.each([1, 2, 3])('an elite of act %i pays 40 gold and leaves a chest', (act) => {
  const game = scenario('explored', { act });
  const [room] = roomsOf(game, 'elite');
  const lineup = game.place.monsters.filter((monster) => monster.room === room.id).map(({ kind }) => kind);
  expect(content.regions.get(actNumbered(content, act).regions[0]).elites).toContainEqual(lineup);
  dropInto(game, room);
  game.banish();
  expect(game.run.gold).toBe(25 + 15);
  expect(game.place.boxes.filter((box) => box.room === room.id)).toMatchObject([{ look: 'chest', ...room.focus }]);
});
