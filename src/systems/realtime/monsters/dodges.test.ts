import { describe, expect, test } from 'vitest';
import { content, DUMMIES, monsterAt, SHEATHED, STURDY, scenario, seconds } from '../../../../tools/testing/index.ts';
import { shipped } from '../../../../tools/testing/shipped.ts';
import { allAttacksOf } from '../../../content/index.ts';
import { px } from '../../../rules/units.ts';
import { bossInFight, masksOf } from '../../queries/index.ts';

/** One attack by one monster, just begun. */
function windingUp(attack, changes = {}) {
  const gait = content.monsters.all().find(({ id }) => allAttacksOf(content, id).includes(attack))?.gait ?? 'walk';
  const row = { attack, gait, attackRange: 9, attackCooldown: 600_000, behavior: 'brave' };
  const tuning = { ...SHEATHED, 'monsters.json': { orc: row }, 'attacks.json': { [attack]: changes } };
  const game = scenario('hall', { monsters: [monsterAt('orc', 16)], ...STURDY }, tuning);
  game.next('windupStarted');
  game.wait(50);
  return game;
}

/** To the highest ledge of the hall. */
const getClear = (game) => game.standAt({ x: px(4), y: px(4) });
const dodges = (game) => game.events('attackDodged');
const ONE_OF_EACH = ['stab', 'flop', 'spore', 'spirit_bolt', 'gore', 'swell', 'swoop', 'slam', 'cry'];

describe.each(ONE_OF_EACH)('%s', (attack) => {
  test('is dodged by a hero who gets out of its way, once it is released and has gone by', () => {
    const game = windingUp(attack);
    getClear(game);
    game.wait(seconds(6));
    expect(dodges(game)).toMatchObject([{ id: game.place.monsters[0].id, attack, counts: true }]);
    expect(dodges(game)[0].t).toBeGreaterThanOrEqual(game.events('monsterStruck')[0].t);
    expect(game.place.nearMisses).toEqual([]);
  });

  test('is not dodged by one whom it touches, hurt or not', () => {
    for (const invulnerable of [null, { reason: 'hurt', ticksLeft: 9999 }]) {
      const game = windingUp(attack);
      game.place.avatar.invulnerable = invulnerable;
      game.wait(seconds(6));
      expect(dodges(game)).toEqual([]);
    }
  });
});

test('a shot that is jumped counts as it passes, not when it ends', () => {
  const game = windingUp('slam', { distance: 30, speed: 6 });
  game.next('monsterStruck');
  game.hold('jump', 600);
  expect([dodges(game).length, game.place.hazards.length]).toEqual([1, 1]);
});

test('one that is interrupted is no dodge', () => {
  const game = windingUp('stab');
  game.wound(game.place.monsters[0], 1);
  game.wait(seconds(3));
  expect([dodges(game), game.place.nearMisses]).toEqual([[], []]);
});

test('one that never threatened the hero is no dodge, until the hero steps into its zone', () => {
  const [stays, jumps] = [windingUp('chain'), windingUp('chain')];
  jumps.hold('jump', 100);
  jumps.until(() => jumps.place.nearMisses.length > 0);
  jumps.standAt(stays.body);
  for (const game of [stays, jumps]) game.wait(seconds(3));
  expect([dodges(stays).length, dodges(jumps).length]).toEqual([0, 1]);
});

describe('masks', () => {
  test('each boss has three, for three patterns of its first phase and three attacks of its duel', () => {
    for (const [id, { masks }] of shipped.bosses.entries()) {
      expect(new Set(masks.map(({ intent }) => intent)).size).toBe(3);
      for (const { attacks, intent } of masks) {
        expect(shipped.monsters.get(id).attacks).toContain(attacks[0]);
        expect(shipped.enemies.get(id).intents[intent].kind).toBe('Attack');
      }
    }
  });

  test('a pattern dodged three times cracks its mask, once, and each dodge of a boss counts', () => {
    const tuning = { ...SHEATHED, 'monsters.json': { king_slime: { attack: 'royal_leap' } } };
    const game = scenario('boss', { cards: {}, ...STURDY }, tuning);
    const home = { x: game.body.x + px(3), y: game.next('bossAppeared') && bossInFight(game.sim).body.y };
    const progress = [];
    while (dodges(game).length < 4) {
      game.next('windupStarted');
      game.wait(100);
      game.standAt({ x: game.body.x > home.x + px(4) ? home.x : home.x + px(8), y: home.y });
      game.next('attackDodged');
      progress.push([masksOf(game.sim)[2].dodges, game.events('maskCracked').length]);
    }
    expect(progress).toEqual([
      [1, 0],
      [2, 0],
      [3, 1],
      [3, 1],
    ]);
    expect(game.events('maskCracked')).toMatchObject([{ id: bossInFight(game.sim).id, attack: 'royal_leap', mask: 2 }]);
    expect(game.run.bell.charge).toBeCloseTo(0.4);
  });

  test('a cracked mask’s intent loses a third, whichever variants were dodged, and the others stay', () => {
    const intentsWith = (dodged) => {
      const game = scenario('boss', { cards: {} }, DUMMIES);
      game.next('bossAppeared');
      Object.assign(bossInFight(game.sim), { dodged, health: 0 });
      game.next('turnStarted');
      expect(masksOf(game.sim)).toHaveLength(3);
      return game.duel.enemies[0].intents.map(({ value }) => value);
    };
    expect(intentsWith({})).toEqual([8, 10, 11, 17]);
    expect(intentsWith({ royal_ripple: 2, royal_ripples: 1, royal_leap: 2 })).toEqual([8, 10, 7, 17]);
  });
});
