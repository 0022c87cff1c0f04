import { describe, expect, test } from 'vitest';
import { boltAt, holding, levelsOf, STILL, wounds } from '../../../../tools/testing/actives.ts';
import { content, seconds } from '../../../../tools/testing/index.ts';
import { distance } from '../../../rules/geometry.ts';
import { px } from '../../../rules/units.ts';
import { halosOf } from '../../queries/index.ts';

describe.each(content.actives.ids())('%s', (card) => {
  test('has five levels', () => {
    expect(levelsOf(card)).toHaveLength(5);
  });

  test('waits while there is nothing to fight', () => {
    const game = holding(card, 1, []);
    game.wait(seconds(2));
    expect(game.events('activeFired')).toEqual([]);
  });

  // A trail needs a running hero, and has its own test.
  test.each(card === 'foxfire' ? [] : levelsOf(card))(
    'fires by itself on its cooldown at level $level, and never rolls',
    (numbers) => {
      const game = holding(card, numbers.level, [15], {
        ...STILL,
        'rules/monsters.json': { knockback: { friction: 9999 } },
      });
      const first = game.next('activeFired');
      expect(game.next('activeFired').t - first.t).toBe(numbers.cooldownMs);
      expect(game.events('attackRolled')).toEqual([]);
    },
  );
});

describe('Paper Talisman', () => {
  test.each(levelsOf('paper_talisman'))('level $level: every dart finds the nearest monster', (numbers) => {
    for (const near of [13, 16, 20]) {
      const game = holding('paper_talisman', numbers.level, [30, near]);
      game.next('activeFired');
      game.until(() => game.place.conjured.length === 0);
      expect(wounds(game)).toEqual(Array(numbers.count).fill([1, numbers.damage]));
    }
  });

  test('a dart whose monster has died seeks another', () => {
    const game = holding('paper_talisman', 1, [19, 21]);
    game.next('activeFired');
    game.slay(game.place.monsters.slice(0, 1));
    expect(game.next('monsterHurt', seconds(1)).id).toBe(game.place.monsters[1].id);
  });

  test('is not thrown at a monster out of range', () => {
    const game = holding('paper_talisman', 1, [15 + Math.ceil(levelsOf('paper_talisman')[0].range)]);
    game.wait(seconds(1));
    expect(game.events('activeFired')).toEqual([]);
  });

  test('gains 5% damage for each point of INT modifier', () => {
    const tuning = {
      ...STILL,
      'actives.json': {
        paper_talisman: { levels: Array(5).fill({ ...content.actives.get('paper_talisman').levels[0], damage: 100 }) },
      },
    };
    const game = holding('paper_talisman', 1, [18], tuning);
    game.hero.attributes.int = 18;
    expect(game.next('monsterHurt').damage).toBe(120);
  });
});

describe("Shaman's Fan", () => {
  test.each(levelsOf('shaman_fan'))('level $level: hurts and pushes all in the cone ahead', (numbers) => {
    const game = holding('shaman_fan', numbers.level, [15, 17, 11, 16 + Math.ceil(numbers.reach)]);
    const before = game.place.monsters.map(({ body }) => body.x);
    game.wait(seconds(1));
    expect(wounds(game)).toEqual([0, 1].map((index) => [index, numbers.damage]));
    expect(game.place.monsters.map(({ body }, index) => body.x - before[index] > px(1)).slice(0, 3)).toEqual([
      true,
      true,
      false,
    ]);
  });
});

describe('Prayer Beads', () => {
  test.each(levelsOf('prayer_beads'))(
    'level $level: circle the hero for a while, hurting what they touch',
    (numbers) => {
      const game = holding('prayer_beads', numbers.level, [16]);
      game.next('activeFired');
      const middle = { x: game.body.x, y: game.body.y - content.rules.movement.bodyPx.h / 2 };
      const [{ circles: beads }] = halosOf(game.sim);
      expect(beads).toHaveLength(numbers.count);
      for (const bead of beads) expect(distance(bead, middle)).toBeCloseTo(px(numbers.radius), 0);
      expect(game.until(() => halosOf(game.sim).length === 0)).toBe(numbers.durationMs);
      const hits = game.events('monsterHurt');
      expect(new Set(hits.map(({ damage }) => damage))).toEqual(new Set([numbers.damage]));
      for (const [index, { t }] of hits.slice(1).entries())
        expect(t - hits[index].t).toBeGreaterThanOrEqual(numbers.rehitMs);
    },
  );

  test('break a shot that they touch', () => {
    const game = holding('prayer_beads', 1, [22]);
    game.next('activeFired');
    boltAt(game, halosOf(game.sim)[0].circles[0]);
    expect(game.next('hazardBroken', 10).id).toBe(99);
    expect(game.events('spiritHurt')).toEqual([]);
  });

  test("let a boss's shot through", () => {
    const game = holding('prayer_beads', 1, [22]);
    game.next('activeFired');
    boltAt(game, halosOf(game.sim)[0].circles[0], 'orc_warlord');
    game.wait(500);
    expect(game.place.hazards).toMatchObject([{ id: 99 }]);
  });
});
