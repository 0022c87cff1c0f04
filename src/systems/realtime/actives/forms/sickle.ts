import type { Conjured } from '../../../../entities/index.ts';
import { distance } from '../../../../rules/geometry.ts';
import { ticks } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import type { Play } from '../../../sim.ts';
import { type FormOf, steerTo } from '../conjure.ts';
import { freshOf, touching, woundByCard } from '../strike.ts';

export function moveSickle(play: Play, sickle: Conjured, { speed, outTicks, hoverTicks }: FormOf<'sickle'>): void {
  const hero = heroMiddle(play);
  // What it cut on the way out it can cut again on the way back.
  if (sickle.ageTicks === outTicks) Object.assign(sickle, { vx: 0, vy: 0, recentHits: [] });
  if (sickle.ageTicks >= outTicks + hoverTicks) {
    steerTo(sickle, hero, speed);
    if (distance(sickle, hero) <= sickle.radius) sickle.ticksLeft = 0;
  }
  const rehitTicks = ticks(play.content.rules.actives.sickle.rehitMs);
  for (const monster of freshOf(play, sickle, touching(play, sickle, sickle.radius), rehitTicks)) {
    woundByCard(play, monster, sickle.card, sickle.damage, { from: sickle });
  }
}
