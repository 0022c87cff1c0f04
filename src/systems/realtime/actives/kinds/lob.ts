import { field } from '../../../../content/index.ts';
import { type Conjured, saved } from '../../../../entities/index.ts';
import { distance, sideOf } from '../../../../rules/geometry.ts';
import { px, TICK_SECONDS, ticks, tileOf } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import { emit, type Play } from '../../../sim.ts';
import { conjure } from '../conjure.ts';
import { defineActive, defineForm, defineRules } from '../kind.ts';
import { nearestWithin, touching, woundByCard, woundInPatch } from '../strike.ts';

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

/** It bounces off floors, walls and ceilings until it meets a monster. */
const bean = defineForm('bean', { bounces: saved.signed, poolTicks: saved.count }, (play, thing) => {
  const terrain = terrainOf(play);
  const { gravity, bounceShare } = beanRules.of(play);
  thing.vy += px(gravity) * TICK_SECONDS;
  if (terrain.isSolid(tileOf(thing.x + thing.vx * TICK_SECONDS), tileOf(thing.y))) thing.vx = 0 - thing.vx;
  const [column, row] = [tileOf(thing.x + thing.vx * TICK_SECONDS), tileOf(thing.y + thing.vy * TICK_SECONDS)];
  if (row > tileOf(thing.y) && terrain.isFloor(column, row)) {
    thing.vy *= -bounceShare;
    if (--thing.form.bounces < 0) thing.ticksLeft = 0;
    emit(play, 'beanBounced', { card: thing.card, x: thing.x, y: px(row) });
    spill(play, thing, thing.form.poolTicks);
  } else if (terrain.isSolid(column, row)) thing.vy = 0;
  const [monster] = touching(play, thing, thing.radius);
  if (!monster) return;
  thing.ticksLeft = 0;
  woundByCard(play, monster, thing.card, thing.damage, { from: thing });
  spill(play, thing, thing.form.poolTicks);
});

/** A handful, thrown to come down on the nearest monster and round it. */
export const lob = defineActive({
  fields: {
    count: field.several,
    range: field.positive,
    size: field.positive,
    bounces: field.several,
    poolMs: field.ms.default(0),
  },
  stats: ['damage', 'count', 'range', 'cooldownMs'],
  areas: ['size'],
  durations: ['poolMs'],
  rules: [beanRules, poolRules],
  forms: [bean, pool],

  fire(play, held, { count, damage, range, size, bounces, poolMs }) {
    const from = heroMiddle(play);
    const target = nearestWithin(play, from, range);
    if (!target) return null;
    const { speed, gravity, scatter, lifeMs } = beanRules.of(play);
    const side = sideOf(from, target.body);
    const airSeconds = (2 * speed) / gravity;
    for (let nth = 0; nth < count; nth++) {
      const landing = target.body.x + side * px(scatter) * (nth - (count - 1) / 2);
      conjure(play, held, {
        form: bean.create({ bounces, poolTicks: ticks(poolMs) }),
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
