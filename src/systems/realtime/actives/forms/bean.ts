import type { Conjured } from '../../../../entities/index.ts';
import { distance } from '../../../../rules/geometry.ts';
import { px, TICK_SECONDS, ticks, tileOf } from '../../../../rules/units.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import { emit, type Play } from '../../../sim.ts';
import { conjure, type FormOf } from '../conjure.ts';
import { touching, woundByCard } from '../strike.ts';

function spill(play: Play, bean: Conjured, { poolTicks }: FormOf<'bean'>): void {
  if (poolTicks === 0) return;
  const { radius, damageShare, rehitMs } = play.content.rules.actives.pool;
  const floor = terrainOf(play).floorBelow(bean);
  if (play.place.conjured.some((thing) => thing.form.kind === 'pool' && distance(thing, floor) < thing.radius)) return;
  const form = { kind: 'pool', rehitTicks: ticks(rehitMs) } as const;
  conjure(play, bean, { form, ...floor, radius: px(radius), damage: bean.damage * damageShare, ticksLeft: poolTicks });
}

function bounce(play: Play, bean: Conjured, form: FormOf<'bean'>, floorY: number): void {
  bean.vy *= -play.content.rules.actives.bean.bounceShare;
  if (--form.bounces < 0) bean.ticksLeft = 0;
  emit(play, 'beanBounced', { card: bean.card, x: bean.x, y: floorY });
  spill(play, bean, form);
}

/** It bounces off floors, walls and ceilings until it meets a monster. */
export function moveBean(play: Play, bean: Conjured, form: FormOf<'bean'>): void {
  const terrain = terrainOf(play);
  bean.vy += px(play.content.rules.actives.bean.gravity) * TICK_SECONDS;
  if (terrain.isSolid(tileOf(bean.x + bean.vx * TICK_SECONDS), tileOf(bean.y))) bean.vx = 0 - bean.vx;
  const [column, row] = [tileOf(bean.x + bean.vx * TICK_SECONDS), tileOf(bean.y + bean.vy * TICK_SECONDS)];
  if (row > tileOf(bean.y) && terrain.isFloor(column, row)) bounce(play, bean, form, px(row));
  else if (terrain.isSolid(column, row)) bean.vy = 0;
  const [monster] = touching(play, bean, bean.radius);
  if (!monster) return;
  bean.ticksLeft = 0;
  woundByCard(play, monster, bean.card, bean.damage, { from: bean });
  spill(play, bean, form);
}
