import type { Conjured } from '../../../entities/index.ts';
import { distance, type Point } from '../../../rules/geometry.ts';
import { px, TICK_SECONDS, ticks, tileOf } from '../../../rules/units.ts';
import { emit, type Play } from '../../sim.ts';
import { terrainOf } from '../../terrain/index.ts';
import { conjure, type FormOf } from '../conjure.ts';
import { freshOf, touching, woundByCard } from '../strike.ts';

function bounce(play: Play, bean: Conjured, form: FormOf<'bean'>, floor: Point): void {
  const { bean: rules, pool } = play.content.rules.actives;
  bean.vy *= -rules.bounceShare;
  if (--form.bounces < 0) bean.ticksLeft = 0;
  emit(play, 'beanBounced', { card: bean.card, ...floor });
  const isPooled = play.place.conjured.some(
    (thing) => thing.form.kind === 'pool' && distance(thing, floor) < thing.radius,
  );
  if (form.poolTicks === 0 || isPooled) return;
  conjure(play, bean, {
    form: { kind: 'pool', rehitTicks: ticks(pool.rehitMs) },
    ...floor,
    radius: px(pool.radius),
    damage: bean.damage * pool.damageShare,
    ticksLeft: form.poolTicks,
  });
}

/** It hurts each monster once, and bounces off floors, walls and ceilings. */
export function moveBean(play: Play, bean: Conjured, form: FormOf<'bean'>): void {
  const { gravity, lifeMs } = play.content.rules.actives.bean;
  const terrain = terrainOf(play);
  bean.vy += px(gravity) * TICK_SECONDS;
  if (terrain.isSolid(tileOf(bean.x + bean.vx * TICK_SECONDS), tileOf(bean.y))) bean.vx = 0 - bean.vx;
  const [column, row] = [tileOf(bean.x + bean.vx * TICK_SECONDS), tileOf(bean.y + bean.vy * TICK_SECONDS)];
  if (row > tileOf(bean.y) && terrain.isFloor(column, row)) bounce(play, bean, form, { x: bean.x, y: px(row) });
  else if (terrain.isSolid(column, row)) bean.vy = 0;
  for (const monster of freshOf(play, bean, touching(play, bean, bean.radius), ticks(lifeMs))) {
    woundByCard(play, monster, bean.card, bean.damage, { from: bean });
  }
}
