import { newId, type Shot } from '../../entities/index.ts';
import { contains, distance, inflate, sideOf, toward } from '../../rules/geometry.ts';
import { cosTurns, sinTurns } from '../../rules/trig.ts';
import { px, TICK_SECONDS, ticks, tileOf } from '../../rules/units.ts';
import { boxOf, heartOf, nearest, targetsOf } from '../combat/index.ts';
import { heroMiddle } from '../movement/index.ts';
import type { Play } from '../sim.ts';
import { terrainOf } from '../terrain/index.ts';
import { type ActiveKind, woundByCard } from './kind.ts';

/** Thrown in a fan; each then seeks the monster nearest to itself, through walls. */
export const darts: ActiveKind<'darts'> = {
  fire(play, held, { count, damage, range, speed }) {
    const from = heroMiddle(play);
    const target = nearest(targetsOf(play), from);
    if (!target || distance(from, heartOf(target)) > px(range)) return null;
    const { fanTurns, lifeMs } = play.content.rules.combat.darts;
    const side = sideOf(from, target.body);
    for (let dart = 1; dart <= count; dart++) {
      play.place.shots.push({
        id: newId(play.world),
        card: held.id,
        ...from,
        vx: side * px(speed) * cosTurns(dart * fanTurns),
        vy: -px(speed) * sinTurns(dart * fanTurns),
        speed: px(speed),
        damage,
        ticksLeft: ticks(lifeMs),
      });
    }
    return { side, reach: px(range) };
  },
};

function moveShot(play: Play, shot: Shot): void {
  const { turnSharePerTick, radiusPx } = play.content.rules.combat.darts;
  const target = nearest(targetsOf(play), shot);
  if (target) {
    const wanted = toward(shot, heartOf(target), shot.speed);
    shot.vx += (wanted.x - shot.vx) * turnSharePerTick;
    shot.vy += (wanted.y - shot.vy) * turnSharePerTick;
  }
  shot.x += shot.vx * TICK_SECONDS;
  shot.y += shot.vy * TICK_SECONDS;
  // With nothing to seek, it ends at the first wall.
  shot.ticksLeft = !target && terrainOf(play).isSolid(tileOf(shot.x), tileOf(shot.y)) ? 0 : shot.ticksLeft - 1;
  if (!target || !contains(inflate(boxOf(target), radiusPx), shot)) return;
  shot.ticksLeft = 0;
  woundByCard(play, target, shot.card, shot.damage, { from: shot });
}

export function moveShots(play: Play): void {
  const { place } = play;
  for (const shot of place.shots) moveShot(play, shot);
  place.shots = place.shots.filter((shot) => shot.ticksLeft > 0);
}
