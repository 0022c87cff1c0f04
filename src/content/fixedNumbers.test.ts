import { describe, expect, test } from 'vitest';
import { shipped as content } from '../../tools/testing/shipped.ts';
import { hitChance } from '../rules/dice.ts';
import { depthAim, levelAtDepth } from '../rules/monsterStats.ts';

// These numbers are the game's rules, and tuning leaves them alone. Three tables are pinned beside their code: the
// classes in hero/create.test.ts, the levels in rules/experience.test.ts and the acts in encounters/sizes.test.ts.

const { rules, monsters, enemies, cards, items } = content;

describe('the hero', () => {
  test('is rolled, rests and pays for a death by fixed numbers', () => {
    expect(rules.hero).toMatchObject({
      creation: { dice: 4, sides: 6, min: 3, max: 18, total: 72 },
      regeneration: { everyMs: 16_000, afterCombatMs: 10_000, levelsPerPoint: 5 },
      levels: { death: { lostPercent: 15, recoveryPercent: 30 } },
    });
    expect(rules.hero.levels.totals).toHaveLength(50);
  });

  test('has one heart at first and five at most, and 600 ms of grace after a wound', () => {
    expect(rules.combat).toMatchObject({ hearts: { start: 1, max: 5 }, invulnerableMs: 600 });
  });

  test('rolls at most five more d20s, and attacks to a fixed beat', () => {
    expect(rules.combat).toMatchObject({
      maxRerolls: 5,
      guard: { base: 10, min: 1, max: 20 },
      levelsPerAttackBonus: 2,
      attackIntervalMs: 1380,
      melee: { reach: 2, impactMs: 540, numberMs: 750 },
      ranged: { drawMs: 460, releaseMs: 780, speed: 30, overshoot: 3 },
    });
    expect(content.abilities.guardian_ward.mana).toBe(2);
  });

  test('feels each further quarter of a blow more, by flash, shake and vibration', () => {
    for (const sense of ['flash', 'shakePx', 'vibrateMs']) {
      const steps = content.feedback.hurt.map((blow) => blow[sense]);
      expect(steps).toEqual([...new Set(steps)].sort((a, b) => a - b));
      expect(steps[0]).toBeGreaterThan(0);
    }
  });
});

test.each(
  Object.entries({
    iron_sword: { damageRoll: '1d8' },
    steel_longsword: { damageRoll: '1d10' },
    bow: { slot: 'mainHand', damageRoll: '1d1', hands: 2, range: 10, rangedAbility: 'dex', ammoKind: 'arrow' },
    iron_arrow: { damageRoll: '1d6', ammoKind: 'arrow', price: 3 },
    steel_arrow: { damageRoll: '1d8', ammoKind: 'arrow', price: 10 },
    phoenix_talisman: { reviveHpPercent: 70, price: 5000, dropChance: 0.002 },
  }),
)('the item %s has its fixed numbers', (id, numbers) => {
  expect(items.get(id)).toMatchObject(numbers);
});

describe('monsters', () => {
  test('wander, reel, lie dead and give XP by fixed numbers', () => {
    expect(rules.monsters).toMatchObject({
      healthPerLevel: 4.5,
      defaultBehavior: 'brave',
      wander: { chance: 0.3 },
      staggerMs: 800,
      corpseMs: 30_000,
      killXp: { base: 1, guardAbove: 10, perGuard: 2 },
      depth: { safeDepth: 5, aimPerDepth: 3, maxLevel: 20 },
    });
    expect(content.wilds.distance).toEqual({ safeMetres: 300, metresPerAim: 20, metresPerLevel: 70 });
  });

  test('climb a ladder of levels in the Wilds, from the kobold to the troll', () => {
    const ladder = { kobold: 1, goblin: 2, orc: 4, hobgoblin: 5, gnoll: 6, bugbear: 7, ogre: 8, troll: 9 };
    const roaming = monsters.all().filter(({ wildsWeight }) => wildsWeight > 0);
    expect(Object.fromEntries(roaming.map(({ id, level }) => [id, level]))).toMatchObject(ladder);
    expect(Math.max(...roaming.map(({ level }) => level))).toBe(9);
  });

  test('the kobold and the stalker keep their pace', () => {
    const stalker = { level: 3, guard: 10, behavior: 'timid', attackRange: 3, chaseRange: 25, attackCooldown: 4100 };
    expect(monsters.get('stalker')).toMatchObject(stalker);
    expect(monsters.get('kobold').attackCooldown).toBe(1900);
  });

  test.each([
    ['kobold', 1, 30],
    ['orc', 1, 45],
    ['hobgoblin', 10, 65],
    ['orc_warlord', 1, 75],
  ])('before the place bonus, a %s at depth %i hits Guard 15 on %i percent of its blows', (id, depth, percent) => {
    const { level, attackBonus } = monsters.get(id);
    const bonus = attackBonus + levelAtDepth(level, depth, rules.monsters.depth) - level;
    expect(hitChance(bonus, 15, rules.combat.maxRerolls) * 100).toBeCloseTo(percent);
  });

  test('have no place bonus anywhere on the first Night', () => {
    const [{ depths, leastAim }] = content.nights;
    expect([leastAim, ...Object.values(depths).map((depth) => depthAim(depth, rules.monsters.depth))]).toEqual([
      0, 0, 0, 0, 0,
    ]);
  });
});

describe('duels', () => {
  const patternOf = (id) => enemies.get(id).intents.map(({ kind, value, times = 1 }) => `${kind} ${value * times}`);

  test.each([
    ['orange_mushroom', 'Attack 5, Attack 5, Defend 4, Attack 8'],
    ['green_mushroom', 'Attack 7, Defend 3, Attack 9'],
    ['pig', 'Attack 6, Attack 6, Defend 5'],
    ['blue_mushroom', 'Attack 4, Attack 4, Attack 10'],
    ['mushmom', 'Defend 10, Attack 16, Attack 9, Defend 6'],
    ['modified_snail', 'Attack 12, Defend 8, Attack 7, Attack 14'],
  ])('the pattern of %s is %s', (id, pattern) => {
    expect(patternOf(id).join(', ')).toBe(pattern);
  });

  test('the Jelly King has four steps, and the three lesser jellies have duel faces', () => {
    expect(patternOf('king_slime')).toHaveLength(4);
    expect(enemies.ids()).toEqual(expect.arrayContaining(['slime', 'slime_elite', 'slime_boss']));
  });

  test('hold four, grow 60 percent an act, and pay 25 gold and 15 more for an elite', () => {
    expect(rules.duel).toMatchObject({
      maxEnemies: 4,
      growthPerAct: 0.6,
      winGold: 25,
      nodes: { duel: { multiplier: 1 }, elite: { extraGold: 15, relic: true } },
    });
    expect([enemies.get('orange_mushroom').maxHp, rules.visits.shop.technique.gold]).toEqual([16, 30]);
  });

  test('no act lists more monsters than a duel holds', () => {
    const lineups = content.regions.all().flatMap(({ lineups, elites }) => [...lineups, ...elites]);
    expect(lineups.filter(({ length }) => length > rules.duel.maxEnemies)).toEqual([]);
  });

  test.each([
    ['WarLeap', 1, { damage: 4, block: 3 }],
    ['Brandish', 2, { damage: 13 }],
  ])('%s is an Attack of cost %i for %j', (id, cost, amounts) => {
    const card = cards.get(id);
    expect(card).toMatchObject({ type: 'Attack', cost });
    expect(Object.fromEntries(card.effects.map(({ kind, amount }) => [kind, amount]))).toEqual(amounts);
  });
});

test('rooms seal at 48 px and leave 1 to 5 boxes, give or take one, and a result lasts 4 s', () => {
  expect(rules.encounters).toMatchObject({ triggerInsetPx: 48, boxes: { count: { min: 1, max: 5 }, luck: 1 } });
  expect(rules.run.resultMs).toBe(4000);
});
