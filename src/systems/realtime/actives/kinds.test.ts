import { describe, expect, test } from 'vitest';
import { holding, levelsOf, STILL, thingsIn, woundedIn, wounds } from '../../../../tools/testing/actives.ts';
import { monsterAt, SHEATHED, STURDY, scenario, seconds } from '../../../../tools/testing/index.ts';
import { px } from '../../../rules/units.ts';
import { halosOf } from '../../queries/index.ts';

const atEachLevel = (card) => test.each(levelsOf(card));
const damages = (game) => new Set(wounds(game).map(([, damage]) => damage));

describe('Salt Circle', () => {
  atEachLevel('salt_circle')('level $level: grows while the hero stands still, and shrinks on the move', (numbers) => {
    const game = holding('salt_circle', numbers.level, [15, 11, 21]);
    game.next('activeFired');
    expect(woundedIn(game)).toEqual([0]);
    game.wait(numbers.growMs + numbers.cooldownMs);
    expect([woundedIn(game), damages(game)]).toEqual([[0, 1], new Set([numbers.damage])]);
    expect(halosOf(game.sim)[0].circles[0].radius).toBeCloseTo(px(numbers.stillRadius));
    game.hold('right', numbers.growMs);
    expect(halosOf(game.sim)[0].circles[0].radius).toBeCloseTo(px(numbers.radius));
  });
});

describe('Red Beans', () => {
  atEachLevel('red_beans')(
    'level $level: come down round the nearest monster, and bounce on until they meet one',
    (numbers) => {
      const game = holding('red_beans', numbers.level, [18, 20, 21, 22, 23, 9]);
      game.next('activeFired');
      expect(thingsIn(game, 'bean')).toHaveLength(numbers.count);
      game.until(() => game.place.conjured.length === 0, numbers.cooldownMs - 10);
      expect([wounds(game).length, damages(game)]).toEqual([numbers.count, new Set([numbers.damage])]);
      expect(woundedIn(game)).not.toContain(5);
    },
  );

  test('one that meets nothing ends after its bounces', () => {
    const game = holding('red_beans', 1, [18]);
    game.next('activeFired');
    game.slay(game.place.monsters);
    game.until(() => game.place.conjured.length === 0);
    const { count, bounces } = levelsOf('red_beans')[0];
    expect(game.events('beanBounced')).toHaveLength(count * (bounces + 1));
  });
});

describe('Foxfire', () => {
  atEachLevel('foxfire')(
    'level $level: burns what stands where the hero has run, however many flames it is in',
    (numbers) => {
      const game = holding('foxfire', numbers.level, [17, 12]);
      game.wait(seconds(1));
      expect(game.place.conjured).toEqual([]);
      game.hold('right', seconds(1));
      const [first, second] = game.events('activeFired');
      expect(second.t - first.t).toBe(numbers.cooldownMs);
      expect(game.place.monsters[0].statuses).toMatchObject([{ id: 'burn' }]);
      expect(game.place.monsters[0].staggerImmuneTicks).toBe(0);
      game.until(() => game.place.conjured.length === 0, numbers.durationMs + 100);
      const hits = game.events('monsterHurt').filter(({ by }) => by === 'foxfire');
      expect([woundedIn(game), damages(game), hits[1].t - hits[0].t]).toEqual([
        [0],
        new Set([numbers.damage]),
        numbers.rehitMs,
      ]);
    },
  );
});

describe('Thunder Rod', () => {
  atEachLevel('thunder_rod')('level $level: leaps down a row, beyond its own range', (numbers) => {
    const game = holding('thunder_rod', numbers.level, [18, 20, 22, 24, 26, 28]);
    game.next('activeFired');
    expect(wounds(game)).toEqual(Array.from({ length: numbers.count }, (_, index) => [index, numbers.damage]));
    const bolts = game.events('boltStruck');
    expect(bolts.slice(1).map(({ from }) => from)).toEqual(bolts.slice(0, -1).map(({ to }) => to));
  });

  test('does not leap a wide gap', () => {
    const game = holding('thunder_rod', 1, [16, 22]);
    game.next('activeFired');
    expect(woundedIn(game)).toEqual([0]);
  });
});

describe('Storm Drum', () => {
  atEachLevel('storm_drum')(
    'level $level: rolls one way through all on the floor, harder just after a landing',
    (numbers) => {
      for (const [lands, damage] of [
        [false, numbers.damage],
        [true, numbers.landingDamage],
      ]) {
        const game = holding('storm_drum', numbers.level, [16, 19, 10, 26]);
        game.run.build.actives[0].cooldownTicks = lands ? 10 : 100;
        if (lands) game.hold('jump', 200);
        game.next('activeFired');
        game.until(() => game.place.conjured.length === 0);
        expect(wounds(game)).toEqual([
          [0, damage],
          [1, damage],
        ]);
      }
    },
  );
});

describe('Spark Kite', () => {
  atEachLevel('spark_kite')('level $level: flies over the nearest monster and strikes straight down', (numbers) => {
    const game = holding('spark_kite', numbers.level, [19, 22]);
    const { from, to } = game.next('boltStruck');
    expect(wounds(game)).toEqual([[0, numbers.damage]]);
    expect([to.x, to.y, from.y < game.body.y - px(2)]).toEqual([from.x, game.body.y, true]);
  });

  test('is beside the hero again after a long way', () => {
    const game = holding('spark_kite', 1, []);
    game.wait(100);
    game.standAt({ x: game.body.x + px(27), y: game.body.y });
    expect(Math.abs(thingsIn(game, 'kite')[0].x - game.body.x)).toBeLessThan(px(1));
  });
});

describe('Totem Post', () => {
  atEachLevel('totem_post')(
    'level $level: is planted where the hero stands, and fires from there for a while',
    (numbers) => {
      const game = holding('totem_post', numbers.level, [19]);
      const { x, y } = game.body;
      game.next('activeFired');
      game.hold('left', 500);
      expect(thingsIn(game, 'totem')).toMatchObject([{ x, y }]);
      game.until(() => game.place.conjured.length === 0, numbers.durationMs + 1000);
      expect(wounds(game)).toEqual(Array(Math.ceil(numbers.durationMs / numbers.shotMs)).fill([0, numbers.damage]));
    },
  );

  test('draws a monster that would have followed the hero', () => {
    const ends = [{ totem_post: 1 }, {}].map((cards) => {
      const game = scenario('hall', { cards, ...STURDY, monsters: [monsterAt('goblin', 10)] }, SHEATHED);
      const { x } = game.body;
      game.wait(20);
      game.hold('right', 1500);
      game.wait(seconds(3));
      return Math.abs(game.place.monsters[0].body.x - x) < px(4);
    });
    expect(ends).toEqual([true, false]);
  });
});

describe('Sickle', () => {
  atEachLevel('sickle')('level $level: cuts all in its line on the way out and on the way back', (numbers) => {
    const game = holding('sickle', numbers.level, [16, 18, 11, 24]);
    game.next('activeFired');
    game.until(() => game.place.conjured.length === 0, seconds(2));
    expect(wounds(game)).toEqual([0, 1, 1, 0].map((index) => [index, numbers.damage]));
  });
});

describe('Sapsal Dog', () => {
  atEachLevel('sapsal_dog')('level $level: runs to the nearest monster and bites it', (numbers) => {
    const game = holding('sapsal_dog', numbers.level, [19, 20]);
    game.next('activeFired');
    expect(wounds(game)).toEqual([[0, numbers.damage]]);
    expect(thingsIn(game, 'hound')[0].x - game.body.x).toBeGreaterThan(px(3));
  });

  test('fetches what lies beyond the magnet, and comes to heel', () => {
    const embers = ['sapsal_dog', 'shaman_fan'].map((card) => {
      const game = holding(card, 1, [20], { ...STILL, 'rules/growth.json': { pickups: { scatterPx: 0 } } });
      game.slay(game.place.monsters);
      game.wait(seconds(3));
      for (const dog of thingsIn(game, 'hound')) expect(Math.abs(dog.x - game.body.x)).toBeLessThan(px(2));
      return game.run.lantern.embers;
    });
    expect(embers).toEqual([2, 0]);
  });
});
