import { expect, test } from 'vitest';
import { boltAt, holding, thingsIn, woundedIn } from '../../../../tools/testing/actives.ts';
import { content, expectSameFuture, NO_OFFERS, STURDY, scenario, seconds } from '../../../../tools/testing/index.ts';
import { distance } from '../../../rules/geometry.ts';
import { px } from '../../../rules/units.ts';
import { halosOf } from '../../queries/index.ts';

function after(ms, measure) {
  return (game) => {
    game.next('activeFired');
    game.wait(ms);
    return measure(game);
  };
}

const beside = ({ body }, tiles) => ({ x: body.x + px(tiles), y: body.y - 20 });
const hasBroken = (game) => game.events('hazardBroken').length > 0;

/** The monsters' columns, what is measured, and what that is at level 5 and awakened. */
const CHANGES = {
  talisman_storm: [[18, 21], after(1000, woundedIn), [0], [0, 1]],
  typhoon: [
    [16, 12],
    (game) => {
      boltAt(game, beside(game, -3));
      return after(0, () => [woundedIn(game), hasBroken(game)])(game);
    },
    [[0], false],
    [[0, 1], true],
  ],
  hundred_and_eight: [
    [20],
    after(0, (game) => {
      const middle = { x: game.body.x, y: game.body.y - 22 };
      const rings = new Set(halosOf(game.sim)[0].circles.map((bead) => Math.round(distance(bead, middle) / 8)));
      return [rings.size, game.watch(seconds(12), () => halosOf(game.sim).length).includes(0)];
    }),
    [1, true],
    [2, false],
  ],
  holy_ground: [
    [12],
    after(seconds(2), (game) => {
      const left = beside(game, -1);
      game.hold('right', seconds(1));
      const hits = game.events('monsterHurt').length;
      boltAt(game, left);
      game.wait(seconds(0.9));
      return [game.events('monsterHurt').length > hits, hasBroken(game)];
    }),
    [false, false],
    [true, true],
  ],
  solstice_porridge: [
    [18],
    after(seconds(1.5), (game) => [thingsIn(game, 'pool').length > 0, game.place.monsters[0].statuses.length > 0]),
    [false, false],
    [true, true],
  ],
  nine_tails: [
    [8],
    (game) => {
      game.hold('right', 300);
      game.wait(seconds(5));
      return woundedIn(game);
    },
    [],
    [0],
  ],
  thunder_general: [
    [18, 20, 21, 23],
    after(0, (game) => {
      const [{ to }, ...rest] = game.events('boltStruck');
      return rest.filter(({ from }) => from.x === to.x).length;
    }),
    1,
    2,
  ],
  four_drums: [
    [17, 10],
    after(500, (game) => {
      game.hold('jump', 400);
      game.next('heroLanded');
      game.wait(500);
      return [game.events('activeFired').length, woundedIn(game)];
    }),
    [1, [0]],
    [2, [0, 1]],
  ],
  sky_net: [[19, 20], after(3000, (game) => [thingsIn(game, 'kite').length, woundedIn(game)]), [1, [0]], [3, [0, 1]]],
  village_guardians: [
    [13, 15, 16],
    after(20, (game) => [thingsIn(game, 'totem').length, woundedIn(game)]),
    [1, []],
    [2, [0, 1, 2]],
  ],
  crescent_moon: [[18], after(1500, (game) => game.events('monsterHurt').length > 2), false, true],
  haetae: [
    [19, 20],
    after(0, (game) => {
      boltAt(game, { ...thingsIn(game, 'hound')[0], y: game.body.y - 20 });
      game.wait(20);
      return [woundedIn(game), hasBroken(game)];
    }),
    [[0], false],
    [[0, 1], true],
  ],
};

test.each(content.awakenings.all())('$id behaves as its active never does', ({ id, active }) => {
  const [columns, measure, ...expected] = CHANGES[id];
  expect([5, 'awakened'].map((level) => measure(holding(active, level, columns)))).toEqual(expected);
});

test.each([0, 4, 8])('four awakened actives from number %i on win a fight, and go on from a save in it', (first) => {
  const awakened = content.actives.ids().slice(first, first + 4);
  const cards = { ...Object.fromEntries(awakened.map((id) => [id, 5])), inkstone: 3, incense: 3, wide_sleeves: 3 };
  const game = scenario('horde-fight', { cards, awakened, act: 3, ...STURDY }, NO_OFFERS);
  game.next('packRisen');
  game.hold('right', 600);
  expectSameFuture(game, (each) => {
    for (let lap = 0; lap < 60 && each.place.encounter; lap++) each.hold(lap % 2 ? 'right' : 'left', 1200);
  });
  expect(game.events('roomSecured')).toHaveLength(1);
  expect(Object.keys(game.run.damage)).toEqual(expect.arrayContaining(awakened));
});
