import { describe, expect, test } from 'vitest';
import { content, everyMonster, monsterAt, SHEATHED, scenario, seconds } from '../../../../tools/testing/index.ts';
import { contains, overlaps } from '../../../rules/geometry.ts';
import { viewOf } from '../../place/movement/index.ts';
import { attackZones } from '../../queries/index.ts';
import { monsterMiddle } from '../combat/index.ts';

const CRYPT = ['kobold', 'slime', 'orange_mushroom', 'goblin', 'green_mushroom', 'wisp'];
const { minWindupMs, windupGapMs } = content.acts.get('old_crypt');
const alone = (kind, tuning) =>
  scenario('hall', { monsters: [monsterAt(kind, 24)], quarters: 20 }, { ...SHEATHED, ...tuning });

describe.each(CRYPT)('a %s', (kind) => {
  test('winds up in the open, and then reaches a hero who stands still', () => {
    const game = alone(kind);
    const windup = game.next('windupStarted');
    const [monster] = game.place.monsters;
    const boxes = () => attackZones(game.sim, monster).map(({ box }) => box);
    const shown = { ...structuredClone(monster.attack), boxes: boxes() };
    expect(shown.blow.harm).toEqual(kind === 'wisp' ? { spiritRoll: '1d4' } : { quarters: 1 });
    expect(game.next('monsterStruck').t - windup.t).toBeGreaterThanOrEqual(minWindupMs);
    expect([monster.attack.aim, boxes()]).toEqual([shown.aim, shown.boxes]);
    game.next('attackRolled', seconds(3));
    expect(game.events('windupStarted')).toHaveLength(1);
  });

  test('misses a hero who gets out of the way', () => {
    const game = alone(kind, everyMonster({ attackCooldown: 60_000 }));
    game.next('windupStarted');
    game.wait(250);
    game.hold('left', seconds(1));
    game.hold('jump', seconds(1));
    expect(game.events('monsterStruck')).toHaveLength(1);
    expect(game.events('attackRolled')).toEqual([]);
  });

  test('waits out its cooldown', () => {
    const game = alone(kind);
    const { t } = game.next('windupStarted');
    expect(game.next('windupStarted').t - t).toBeGreaterThanOrEqual(content.monsters.get(kind).attackCooldown);
  });
});

test("an act's least wind-up overrules a quicker attack", () => {
  const game = alone('kobold', { 'attacks.json': { stab: { windupMs: 100 } } });
  const { t } = game.next('windupStarted');
  expect(game.next('monsterStruck').t - t).toBe(minWindupMs);
});

test('monsters take turns', () => {
  const game = scenario('bestiary', { quarters: 99, spirit: 999 }, SHEATHED);
  game.wait(seconds(20));
  const windups = game.events('windupStarted');
  const gaps = windups.slice(1).map(({ t }, index) => t - windups[index].t);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(windupGapMs);
  expect(gaps.length).toBeGreaterThan(5);
});

test('nothing attacks from off screen, however long its range', () => {
  const tuning = everyMonster({ attackRange: 40, chaseRange: 40 });
  const game = scenario('hall', { monsters: [monsterAt('wisp', 41)] }, tuning);
  expect(game.next('windupStarted').t).toBeGreaterThan(seconds(1));
  expect(contains(viewOf(game.place), monsterMiddle(game.place.monsters[0]))).toBe(true);
});

test('a spore is aimed at where the hero is going, and lingers', () => {
  const game = alone('green_mushroom');
  game.press('right');
  game.next('windupStarted');
  game.release('right');
  const { aim } = game.place.monsters[0].attack;
  const [{ box: zone }] = attackZones(game.sim, game.place.monsters[0]);
  expect(aim.x).toBeGreaterThan(game.body.x + zone.w);
  game.next('sporeLanded');
  const [cloud] = game.place.hazards;
  expect(overlaps(zone, { ...cloud, w: 1, h: 1 })).toBe(true);
  expect(game.until(() => !game.place.hazards.includes(cloud))).toBe(content.attacks.get('spore').lingerMs);
});
