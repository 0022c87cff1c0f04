import { field } from '../../../../content/index.ts';
import { type Conjured, saved } from '../../../../entities/index.ts';
import { distance, sideOf } from '../../../../rules/geometry.ts';
import { px, TICK_SECONDS, ticks, tileOf } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import { emit, type Play } from '../../../sim.ts';
import { gapTo, nearest, targetsOf } from '../../combat/index.ts';
import { conjure } from '../conjure.ts';
import { defineActive, defineForm, defineRules } from '../kind.ts';
import { freshOf, nearestWithin, touching, woundByCard, woundInPatch } from '../strike.ts';

const beanRules = defineRules('bean', {
  speed: field.positive,
  gravity: field.positive,
  bounceShare: field.positive.max(1),
  scatter: field.nonNegative,
  lifeMs: field.duration,
});
const poolRules = defineRules('pool', { radius: field.positive, damageShare: field.positive, rehitMs: field.duration });

const pool = defineForm('pool', { rehitTicks: saved.count }, (play, thing) => woundInPatch(play, thing, true));

function spill(play: Play, from: Conjured, ticksLeft: number): void {
  if (ticksLeft === 0) return;
  const { radius, damageShare, rehitMs } = poolRules.of(play);
  const floor = terrainOf(play).floorBelow(from);
  if (play.place.conjured.some((thing) => thing.form.kind === pool.kind && distance(thing, floor) < thing.radius))
    return;
  const form = pool.create({ rehitTicks: ticks(rehitMs) });
  conjure(play, from, { form, ...floor, radius: px(radius), damage: from.damage * damageShare, ticksLeft });
}

const soldierRules = defineRules('soldier', {
  most: field.several,
  speed: field.positive,
  reach: field.positive,
  rehitMs: field.duration,
});

/** It marches along its floor at the nearest monster, and jabs. */
const soldier = defineForm('soldier', {}, (play, thing) => {
  const { speed, rehitMs } = soldierRules.of(play);
  const foe = nearest(targetsOf(play), thing);
  thing.vx = 0;
  if (!foe) return;
  if (gapTo(foe, thing.x, thing.y) <= thing.radius) {
    if (freshOf(play, thing, [foe], ticks(rehitMs)).length > 0)
      woundByCard(play, foe, thing.card, thing.damage, { from: thing });
    return;
  }
  const terrain = terrainOf(play);
  const side = sideOf(thing, foe.body);
  const column = tileOf(thing.x + (side * thing.radius) / 2);
  const row = tileOf(thing.y);
  const isOpen = terrain.isFloor(column, row) && !terrain.isSolid(column, row - 1);
  if (isOpen && Math.abs(foe.body.x - thing.x) > thing.radius) thing.vx = side * px(speed);
});

function sprout(play: Play, from: Conjured, ticksLeft = 0): void {
  const { most, reach } = soldierRules.of(play);
  if (ticksLeft === 0 || play.place.conjured.filter(({ form }) => form.kind === soldier.kind).length >= most) return;
  const floor = terrainOf(play).floorBelow(from);
  conjure(play, from, { form: soldier.create({}), ...floor, radius: px(reach), damage: from.damage, ticksLeft });
}

/** It bounces off floors, walls and ceilings until it meets a monster. */
const bean = defineForm(
  'bean',
  { bounces: saved.signed, poolTicks: saved.count, soldierTicks: saved.count.optional() },
  (play, thing) => {
    const terrain = terrainOf(play);
    const { gravity, bounceShare } = beanRules.of(play);
    thing.vy += px(gravity) * TICK_SECONDS;
    if (terrain.isSolid(tileOf(thing.x + thing.vx * TICK_SECONDS), tileOf(thing.y))) thing.vx = 0 - thing.vx;
    const [column, row] = [tileOf(thing.x + thing.vx * TICK_SECONDS), tileOf(thing.y + thing.vy * TICK_SECONDS)];
    if (row > tileOf(thing.y) && terrain.isFloor(column, row)) {
      thing.vy *= -bounceShare;
      if (--thing.form.bounces < 0 || thing.form.soldierTicks) thing.ticksLeft = 0;
      sprout(play, thing, thing.form.soldierTicks);
      emit(play, 'beanBounced', { card: thing.card, x: thing.x, y: px(row) });
      spill(play, thing, thing.form.poolTicks);
    } else if (terrain.isSolid(column, row)) thing.vy = 0;
    const [monster] = touching(play, thing, thing.radius);
    if (!monster) return;
    thing.ticksLeft = 0;
    woundByCard(play, monster, thing.card, thing.damage, { from: thing });
    spill(play, thing, thing.form.poolTicks);
    sprout(play, thing, thing.form.soldierTicks);
  },
);

/** A handful, thrown to come down on the nearest monster and round it. */
export const lob = defineActive({
  fields: {
    count: field.several,
    range: field.positive,
    size: field.positive,
    bounces: field.several,
    poolMs: field.ms.default(0),
    soldierMs: field.ms.default(0),
  },
  stats: ['damage', 'count', 'range', 'cooldownMs'],
  areas: ['size'],
  durations: ['poolMs', 'soldierMs'],
  rules: [beanRules, poolRules, soldierRules],
  forms: [bean, pool, soldier],

  fire(play, held, { count, damage, range, size, bounces, poolMs, soldierMs }) {
    const from = heroMiddle(play);
    const target = nearestWithin(play, from, range);
    if (!target) return null;
    const { speed, gravity, scatter, lifeMs } = beanRules.of(play);
    const side = sideOf(from, target.body);
    const airSeconds = (2 * speed) / gravity;
    for (let nth = 0; nth < count; nth++) {
      const landing = target.body.x + side * px(scatter) * (nth - (count - 1) / 2);
      conjure(play, held, {
        form: bean.create({ bounces, poolTicks: ticks(poolMs), soldierTicks: ticks(soldierMs) }),
        ...from,
        vx: (landing - from.x) / airSeconds,
        vy: -px(speed),
        radius: px(size) / 2,
        damage,
        ticksLeft: ticks(lifeMs),
      });
    }
    return { side, reach: px(range) };
  },
});
