import { describe, expect, test } from 'vitest';
import { content, monsterAt, SHEATHED, STURDY, scenario, seconds } from '../../../../tools/testing/index.ts';
import { distance, overlaps } from '../../../rules/geometry.ts';
import { px } from '../../../rules/units.ts';
import { areaAhead } from '../../../rules/zones.ts';
import { attackZones } from '../../queries/index.ts';

const FLOOR_Y = px(16);

/** The hero is in column 14. */
function meet(kind, column = 22, overrides = {}) {
  const game = scenario('hall', { act: 2, monsters: [monsterAt(kind, column)], ...STURDY, ...overrides }, SHEATHED);
  return [game, game.place.monsters[0]];
}

const away = (game, { body }) => Math.abs(body.x - game.body.x);
const highest = (game, ms, { body }) => FLOOR_Y - Math.min(...game.watch(ms, () => body.y));

test.each([
  ['kobold', 1, 8, 1],
  ['slime', 1, 8, 1],
  ['orange_mushroom', 1, 9, 1],
  ['goblin', 2, 9, 1],
  ['green_mushroom', 2, 9, 1],
  ['wisp', 2, 10, 'spirit'],
  ['stalker', 3, 10, 2],
  ['pig', 3, 10, 2],
  ['blue_mushroom', 3, 9, 3],
  ['crow', 3, 11, 1],
  ['orc', 4, 11, 2],
  ['hobgoblin', 5, 12, 2],
  ['gnoll', 6, 13, 2],
  ['wailer', 6, 11, 'spirit'],
  ['bugbear', 7, 14, 3],
  ['ogre', 8, 15, 4],
  ['troll', 9, 16, 3],
])(
  'a %s (level %i, Guard %i) shows its blow of %s, and reaches a hero who stands still',
  (kind, level, guard, size) => {
    expect(content.monsters.get(kind)).toMatchObject({ level, guard });
    const [game, monster] = meet(kind);
    const { t } = game.next('windupStarted');
    expect(monster.attack.blow.harm).toEqual(
      size === 'spirit' ? { spiritRoll: expect.any(String) } : { quarters: size },
    );
    expect(game.next('attackRolled', seconds(10))).toMatchObject({ by: monster.id, bonus: level });
    expect(game.events('monsterStruck')[0].t - t).toBeGreaterThanOrEqual(content.acts.get('orc_warrens').minWindupMs);
  },
);

test.each([
  ['kobold', 1900],
  ['stalker', 4100],
])('a %s strikes and backs off, every %i ms at most', (kind, attackCooldown) => {
  expect(content.monsters.get(kind)).toMatchObject({ behavior: 'timid', attackCooldown });
  const [game, monster] = meet(kind);
  game.next('monsterStruck');
  game.until(() => !monster.attack);
  const before = away(game, monster);
  game.wait(900);
  expect(away(game, monster)).toBeGreaterThan(before + px(1));
});

test('a slime hops, and drops from a ledge to the hero', () => {
  const [game, slime] = meet('slime', 0, { monsters: [{ monster: 'slime', at: { column: 5, row: 9 } }] });
  slime.cooldownTicks = 9999;
  game.until(() => slime.body.y === FLOOR_Y && !slime.leap, seconds(10));
  expect(highest(game, seconds(1), slime)).toBeGreaterThan(8);
});

test.each(['orange_mushroom', 'gnoll'])('a %s comes at the hero in an arc, and lands where it showed', (kind) => {
  const [game, monster] = meet(kind);
  game.next('monsterStruck');
  const { aim, length } = monster.attack;
  expect(highest(game, length * 10, monster)).toBeGreaterThan(px(1));
  expect(monster.body).toMatchObject({ ...aim, grounded: true });
});

test('a goblin leaps up the platforms after the hero', () => {
  const [game, goblin] = meet('goblin', 14, { at: { column: 4, row: 6 } });
  game.next('attackRolled', seconds(12));
  expect(game.body.y).toBe(px(7));
  expect(goblin.body.y).toBeLessThanOrEqual(px(10));
});

test('a wisp comes through a wall, and its bolt is slower than the hero', () => {
  const [game, wisp] = meet('wisp', 22, {
    rooms: ['practice-hall', 'practice-exit'],
    at: { room: 1, column: 8, row: 15 },
  });
  Object.assign(wisp, { room: null, provoked: true });
  Object.assign(wisp.body, { x: px(40), y: px(2) });
  const inWall = game.watch(
    seconds(6),
    () => game.place.map.rows[Math.floor(wisp.body.y / 32)][Math.floor(wisp.body.x / 32)],
  );
  expect(inWall).toContain('#');
  game.until(() => game.place.hazards.length > 0);
  const { vx, vy } = game.place.hazards[0].motion;
  expect(Math.hypot(vx, vy)).toBeLessThan(px(content.rules.movement.runSpeed));
});

test('a stalker chases from 25 m, and lunges from 3 m at 8 m/s', () => {
  const comes = (column) => {
    const [game, stalker] = meet('stalker', column);
    return game.watch(500, () => stalker.state).includes('run');
  };
  expect([comes(14 + 24), comes(14 + 26)]).toEqual([true, false]);
  const [game, stalker] = meet('stalker');
  game.next('monsterStruck');
  expect(away(game, stalker)).toSatisfy((gap) => gap > px(2.5) && gap <= px(3));
  const { x } = stalker.body;
  game.wait(250);
  expect(x - stalker.body.x).toBeCloseTo(px(8) / 4, -0.5);
});

test('a pig charges to the wall and is stunned there, and a hit does not wake it', () => {
  const [game, pig] = meet('pig');
  expect(game.next('monsterStunned').x).toBeLessThan(px(2));
  game.wound(pig, 1);
  const { stunMs, recoverMs } = content.attacks.get('gore');
  expect(game.until(() => pig.state !== 'attack')).toBe(stunMs + recoverMs);
});

test('a blue mushroom bursts, which ends it and hurts the monsters beside it', () => {
  const [game, mushroom] = meet('blue_mushroom', 0, {
    monsters: [monsterAt('blue_mushroom', 16), monsterAt('ogre', 40)],
  });
  const [, ogre] = game.place.monsters;
  game.next('monsterStruck');
  Object.assign(ogre, { cooldownTicks: 999, attack: null });
  ogre.body.x = mushroom.body.x - 20;
  game.next('monsterDied', 10);
  expect(game.events('monsterHurt')).toMatchObject([{ id: ogre.id, by: 'monster' }]);
  expect(mushroom.state).toBe('dead');
});

test('a crow circles overhead, then dives along the line that it showed', () => {
  const [game, crow] = meet('crow', 18);
  crow.cooldownTicks = 900;
  game.wait(seconds(2));
  const ring = game.watch(seconds(6), () => ({
    side: Math.sign(crow.body.x - game.body.x),
    up: FLOOR_Y - crow.body.y,
  }));
  expect(new Set(ring.map(({ side }) => side))).toEqual(new Set([-1, 1]));
  expect(Math.min(...ring.map(({ up }) => up))).toBeGreaterThan(px(2));
  game.next('windupStarted');
  const { aim } = crow.attack;
  game.hold('left', 500);
  game.until(() => crow.attack.phase === 'recover');
  expect(distance(aim, { x: crow.body.x, y: crow.body.y - crow.size.h / 2 })).toBeLessThan(1);
});

test("an orc's chop comes from overhead, and spares a hero behind it", () => {
  const [game, orc] = meet('orc');
  game.next('windupStarted');
  expect(attackZones(game.sim, orc)[0].box.h).toBeGreaterThan(orc.size.h);
  game.hold('right', 500);
  game.until(() => !orc.attack);
  expect(game.events('attackRolled')).toEqual([]);
});

describe("a hobgoblin's shield", () => {
  test.each([
    ['in front', { x: -40, y: 0 }, 0],
    ['behind', { x: 40, y: 0 }, 5],
    ['above', { x: -20, y: -px(2) }, 5],
  ])('from %s (%j) lets %i of 5 through', (_, { x, y }, damage) => {
    const [game, hobgoblin] = meet('hobgoblin');
    Object.assign(game.body, { x: hobgoblin.body.x + x, y: FLOOR_Y + y });
    game.wound(hobgoblin, 5);
    expect([999 - hobgoblin.health, game.events('monsterBlocked').length]).toEqual([damage, damage ? 0 : 1]);
  });

  test('comes round slowly enough for a swing at its back to land', () => {
    const [game, hobgoblin] = meet('hobgoblin');
    game.standAt({ x: hobgoblin.body.x + 40, y: FLOOR_Y });
    expect(game.until(() => hobgoblin.facing === 1, seconds(3))).toBeGreaterThan(540);
  });
});

test.each(['gnoll', 'troll'])("a %s's blow may leave the hero bleeding", (kind) => {
  expect(content.monsters.get(kind)).toMatchObject({ debuff: 'bleeding', debuffChance: 0.35 });
  expect(meet(kind)[0].next('debuffGained', seconds(90)).debuff).toBe('bleeding');
});

test('a wailer keeps away, and its cry sweeps across the hero', () => {
  const [game, wailer] = meet('wailer', 16);
  game.until(() => wailer.attack?.phase === 'strike');
  const slopes = new Set(game.watch(seconds(1), () => game.place.hazards.map(({ motion }) => motion.vy)).flat());
  expect(slopes.size).toBeGreaterThanOrEqual(3);
  game.until(() => !wailer.attack);
  game.wait(seconds(1.5));
  expect(away(game, wailer)).toBeGreaterThanOrEqual(px(2.9));
});

test.each([
  ['spares a hero who stays down', false],
  ['catches one who jumps', true],
])("a bugbear's chain %s", (_, jumps) => {
  const [game, bugbear] = meet('bugbear');
  expect(game.next('monsterStruck').attack).toBe('chain');
  if (jumps) game.press('jump');
  game.until(() => !bugbear.attack);
  expect(game.events('attackRolled')).toHaveLength(jumps ? 1 : 0);
});

test("an ogre's wave runs along the floor, inside the zone shown, and can be jumped", () => {
  const [game, ogre] = meet('ogre');
  game.next('monsterStruck');
  const zone = areaAhead(attackZones(game.sim, ogre)[0]);
  game.until(() => game.place.hazards[0]?.x - game.body.x < px(2));
  const [wave] = game.place.hazards;
  expect([wave.y + wave.size.h / 2, overlaps(zone, { ...wave, w: 1, h: 1 })]).toEqual([FLOOR_Y, true]);
  game.hold('jump', seconds(1));
  expect([wave.x < game.body.x, game.events('attackRolled')]).toEqual([true, []]);
});

describe('a troll', () => {
  test('heals, up to its full health', () => {
    const [game, troll] = meet('troll', 40);
    game.wound(troll, 3);
    game.wait(5 * content.monsters.get('troll').healEvery);
    expect([troll.health, game.events('monsterHealed').length]).toEqual([999, 3]);
  });

  test('does not while it burns from a torch', () => {
    const hero = { equipment: { mainHand: { item: 'worn_sword' }, offHand: { item: 'torch' } } };
    const game = scenario('hall', { hero, monsters: [monsterAt('troll', 15)], ...STURDY });
    game.until(() => game.events('monsterHurt').some(({ by }) => by === 'weapon'));
    const healed = game.events('monsterHealed').length;
    game.wait(content.statuses.get('burn').fight.stepMs - 20);
    expect(game.events('monsterHealed')).toHaveLength(healed);
  });
});
