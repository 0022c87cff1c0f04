import { describe, expect, test } from 'vitest';
import { STILL, thingsIn, woundedIn, wounds } from '../../../../tools/testing/actives.ts';
import { content, DUMMIES, expectSameFuture, monsterAt, NO_OFFERS, scenario } from '../../../../tools/testing/index.ts';

const { duel } = content.actives.get('sickle');

/** The hall's hero, in column 14, with one active of that kind and a goblin in each column. */
function trying(kind, level, columns, tuning = STILL) {
  const actives = { trial: { kind, levels: [{ cooldownMs: 5000, damage: 3, ...level }], duel } };
  return scenario(
    'hall',
    { cards: { trial: 1 }, quarters: 99, monsters: columns.map((column) => monsterAt('goblin', column)) },
    { ...tuning, 'actives.json': actives, 'strings/en/content.json': { card: { trial: 'Trial' } } },
  );
}

/** A frozen active's kind at its highest level, with a behaviour switched on. */
function changed(card, change, columns) {
  const { kind, levels } = content.actives.get(card);
  return trying(kind, { ...levels.at(-1), ...change }, columns);
}

const fired = (game) => game.events('activeFired').length;
const damages = (game) => wounds(game).map(([, damage]) => damage);

function jump(game) {
  game.press('jump');
  game.next('heroLanded');
  game.release('jump');
}

function turn(game, ms = 50) {
  game.hold('right', ms);
  game.hold('left', 50);
}

describe('a cart', () => {
  test('fires at each monster ahead in turn, and at none behind', () => {
    const game = trying('battery', { count: 3, range: 9, size: 0.5 }, [11, 17, 21]);
    game.wait(3000);
    expect(
      wounds(game)
        .map(([index]) => index)
        .sort(),
    ).toEqual([1, 1, 2]);
  });

  test('waits until the hero faces a monster', () => {
    const game = trying('battery', { count: 1, range: 9, size: 0.5 }, [10]);
    game.wait(2000);
    expect(fired(game)).toBe(0);
    game.hold('left', 20);
    expect(fired(game)).toBe(1);
  });

  test('with a second stage flies on to the farthest monster', () => {
    const game = trying('battery', { count: 1, range: 9, size: 0.5, stages: 2 }, [16, 18, 22]);
    game.wait(3000);
    expect(woundedIn(game)).toEqual([0, 2]);
  });
});

describe('a mirror', () => {
  const { 'behaviors.json': _, ...LIVELY } = STILL;

  test('breaks a wind-up in front of the hero, and not one behind', () => {
    const [ahead, behind] = [15, 13].map((column) => trying('mirror', { range: 6 }, [column], LIVELY));
    for (const game of [ahead, behind]) {
      // A hero who is not steered turns to face the monster.
      game.send({ type: 'move', direction: 0.01 });
      game.next('windupStarted');
      game.wait(50);
    }
    expect([damages(ahead), ahead.place.monsters[0].attack, damages(behind)]).toEqual([[3], null, []]);
  });

  test('that sees all round catches one behind, and hastens the other actives', () => {
    const game = trying('mirror', { range: 6, allRound: true, hasteMs: 2000 }, [13], LIVELY);
    const other = { ...game.run.build.actives[0], id: 'sickle', cooldownTicks: 10_000 };
    game.run.build.actives.push(other);
    game.next('activeFired');
    expect([damages(game), other.cooldownTicks]).toEqual([[3], 10_000 - 200 - game.world.tick]);
  });
});

describe('the top of a jump', () => {
  test('sends a swallow at each of the nearest', () => {
    const game = trying('swoop', { count: 2, range: 12 }, [12, 17, 25]);
    game.wait(2000);
    expect(fired(game)).toBe(0);
    jump(game);
    game.wait(1000);
    expect(woundedIn(game)).toEqual([0, 1]);
  });

  test('leaves gourds that burst later', () => {
    const game = trying('swoop', { count: 1, range: 9, gourdRadius: 1.5 }, [17]);
    jump(game);
    expect([damages(game), thingsIn(game, 'bomb').length]).toEqual([[3], 1]);
    game.next('activeBurst');
    expect(damages(game)).toEqual([3, 3]);
  });

  test('flings the beads', () => {
    const game = changed('prayer_beads', { flingDamage: 9 }, [21]);
    game.wait(500);
    jump(game);
    game.wait(1500);
    expect(damages(game)).toEqual([9, 9, 9, 9]);
  });

  test('sounds the drum all round, once', () => {
    const game = changed('storm_drum', { skyRadius: 6, reach: 0.1 }, [11, 17, 24]);
    jump(game);
    expect(wounds(game)).toEqual([
      [0, 5],
      [1, 5],
    ]);
  });
});

describe('a turn', () => {
  test('whips both sides, and running one way does not', () => {
    const game = trying('lash', { reach: 3, size: 1.6 }, [12, 16, 21]);
    game.hold('right', 50);
    game.wait(500);
    game.hold('right', 50);
    expect(fired(game)).toBe(0);
    game.hold('left', 50);
    expect(woundedIn(game)).toEqual([0, 1]);
  });

  test('with a pull draws a monster in', () => {
    const game = trying('lash', { reach: 6, size: 1.6, pull: 7 }, [19]);
    const { body } = game.place.monsters[0];
    const before = body.x;
    turn(game);
    game.wait(500);
    expect(body.x).toBeLessThan(before - 16);
  });

  test('sets off a long trail, and hurts each monster once', () => {
    const game = changed('foxfire', { flareDamage: 20 }, [17]);
    turn(game, 900);
    expect(damages(game).filter((damage) => damage === 20)).toHaveLength(1);
    expect(thingsIn(game, 'flame').length).toBeLessThan(2);
  });
});

describe('a fall', () => {
  test('onto a head pounds it and bounces the hero', () => {
    const game = trying('stomp', { size: 1.6 }, [14, 16]);
    game.press('jump');
    game.next('activeFired');
    expect([wounds(game), game.body.vy < 0, game.events('heroLanded')]).toEqual([[[0, 3]], true, []]);
  });

  test('onto the floor does nothing, but with a quake', () => {
    const games = [0, 3].map((quake) => trying('stomp', { size: 1.6, quake }, [16]));
    for (const game of games) jump(game);
    expect(games.map(woundedIn)).toEqual([[], [0]]);
  });

  test('throws the sticks: a hit for each step shown, and again after four or five', () => {
    const game = trying('lots', { range: 9, cooldownMs: 500 }, [17]);
    const throws = Array.from({ length: 20 }, () => {
      const before = wounds(game).length;
      jump(game);
      const steps = thingsIn(game, 'sticks').map(({ form }) => form.flats || 5);
      game.wait(1600);
      expect(wounds(game).length - before).toBe(steps.reduce((a, b) => a + b));
      return steps;
    });
    expect(throws.flatMap((steps) => steps.slice(0, -1)).every((steps) => steps >= 4)).toBe(true);
    expect(throws.some((steps) => steps.length > 1)).toBe(true);
  });

  test('with a horse sends it along the floor, as strong as the throw', () => {
    const game = trying('lots', { range: 9, horseDamage: 10 }, [17, 21]);
    jump(game);
    const steps = thingsIn(game, 'sticks').reduce((sum, { form }) => sum + (form.flats || 5), 0);
    game.wait(1000);
    expect(wounds(game).filter(([, damage]) => damage > 3)).toEqual([
      [0, 10 * steps],
      [1, 10 * steps],
    ]);
  });
});

describe('other behaviours', () => {
  test('a seal sticks, follows its monster and bursts on the neighbours', () => {
    const game = changed('paper_talisman', { sealRadius: 1.5, cooldownMs: 9000 }, [17, 22]);
    game.until(() => thingsIn(game, 'bomb').length > 0);
    expect(damages(game)).toEqual([]);
    game.place.monsters[0].body.x += 4 * 32;
    game.next('activeBurst');
    expect(woundedIn(game)).toEqual([0, 1]);
  });

  test('a gust leaves a swarm that goes on hurting, and gives back the air jumps', () => {
    const game = changed('shaman_fan', { swarmMs: 2000, push: 0, cooldownMs: 9000 }, [17]);
    Object.assign(game.place.avatar.legs, { airJumpsLeft: 0, coyoteTicks: 0 });
    Object.assign(game.body, { y: game.body.y - 20, grounded: false });
    game.next('activeFired');
    expect([game.body.grounded, game.place.avatar.legs.airJumpsLeft]).toEqual([false, 1]);
    game.wait(2000);
    expect(damages(game).length).toBeGreaterThan(2);
  });

  test('an aura may grow by running', () => {
    const game = changed('salt_circle', { growsRunning: true }, []);
    const [held] = game.run.build.actives;
    game.wait(500);
    expect(held.chargeTicks).toBe(0);
    game.hold('right', 500);
    expect(held.chargeTicks).toBeGreaterThan(40);
  });

  test('beans sprout no more than four soldiers, who march at a monster', () => {
    const game = changed('red_beans', { soldierMs: 6000, count: 6, cooldownMs: 20_000 }, [18]);
    game.wait(1500);
    const before = wounds(game).length;
    game.place.monsters[0].body.x += 4 * 32;
    game.wait(3000);
    expect(thingsIn(game, 'soldier')).toHaveLength(4);
    expect(wounds(game).length - before).toBeGreaterThanOrEqual(4);
  });

  test('a pearl goes on striking', () => {
    const game = changed('thunder_rod', { pearlMs: 2800, cooldownMs: 9000 }, [17]);
    game.wait(4000);
    expect(damages(game)).toHaveLength(4);
  });

  test('a string cuts on both sides', () => {
    const game = changed('spark_kite', { stringDamage: 2, speed: 30, range: 6, cooldownMs: 60_000 }, [11, 17]);
    game.wait(3000);
    expect(new Set(wounds(game).flatMap(([index, damage]) => (damage === 2 ? index : []))).size).toBe(2);
  });

  test('a jump beside a post sends up its ducks, once', () => {
    const game = changed('totem_post', { ducks: 5, shotMs: 9000 }, [20]);
    game.wait(1500);
    const before = wounds(game).length;
    jump(game);
    game.wait(1500);
    expect(wounds(game).length - before).toBe(5);
  });

  test('a blade is thrown again only if it is caught in the air', () => {
    const [leaping, standing] = [0, 1].map(() => changed('sickle', { rethrown: true }, [18]));
    leaping.wait(600);
    jump(leaping);
    standing.wait(leaping.now);
    expect([fired(leaping), fired(standing)]).toEqual([2, 1]);
  });

  test('three dogs take three monsters', () => {
    const game = changed('sapsal_dog', { dogs: 3 }, [16, 10, 20]);
    game.wait(4000);
    expect(woundedIn(game)).toEqual([0, 1, 2]);
  });
});

test('a cart and its rockets go on from a save as if never stopped', () => {
  const game = trying('battery', { count: 5, range: 9, size: 1, stages: 2 }, [17, 22]);
  game.until(() => thingsIn(game, 'rocket').length > 0);
  expectSameFuture(game, (each) => each.wait(2000));
});

test('the perk explodeFaces fires the actives on that many more faces of the die', () => {
  const tuning = {
    ...DUMMIES,
    ...NO_OFFERS,
    'passives.json': { incense: { levels: [{ perks: { explodeFaces: 3 } }] } },
  };
  const game = scenario('hall', { cards: { incense: 1 }, monsters: [monsterAt('goblin', 15, 9999)] }, tuning);
  game.wait(60_000);
  const high = game.events('attackRolled').flatMap(({ roll }) => (roll >= 17 ? roll : []));
  expect(high.some((roll) => roll < 20)).toBe(true);
  expect(game.events('dieExploded').map(({ roll }) => roll)).toEqual(high);
});
