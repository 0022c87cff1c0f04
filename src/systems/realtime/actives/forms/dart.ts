import type { Conjured } from '../../../../entities/index.ts';
import { distanceToRect, toward } from '../../../../rules/geometry.ts';
import { ticks, tileOf } from '../../../../rules/units.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import type { Play } from '../../../sim.ts';
import { boxOf, monsterMiddle, nearest, targetsOf } from '../../combat/index.ts';
import type { FormOf } from '../conjure.ts';
import { woundByCard } from '../strike.ts';

export function moveDart(play: Play, dart: Conjured, form: FormOf<'dart'>): void {
  const unhit = targetsOf(play).filter(({ id }) => !dart.recentHits.some((hit) => hit.monster === id));
  const target = nearest(unhit, dart);
  if (!target) {
    // With nothing to seek, it ends at the first wall.
    if (terrainOf(play).isSolid(tileOf(dart.x), tileOf(dart.y))) dart.ticksLeft = 0;
    return;
  }
  const { turnSharePerTick, lifeMs } = play.content.rules.actives.dart;
  const wanted = toward(dart, monsterMiddle(target), form.speed);
  dart.vx += (wanted.x - dart.vx) * turnSharePerTick;
  dart.vy += (wanted.y - dart.vy) * turnSharePerTick;
  if (distanceToRect(dart, boxOf(target)) > dart.radius) return;
  dart.recentHits.push({ monster: target.id, untilTick: play.world.tick + ticks(lifeMs) });
  if (dart.recentHits.length > form.pierce) dart.ticksLeft = 0;
  woundByCard(play, target, dart.card, dart.damage, { from: dart });
}
