import { field } from '../../../../content/index.ts';
import { type HeldActive, saved } from '../../../../entities/index.ts';
import { centreOf, type Rect } from '../../../../rules/geometry.ts';
import { px, ticks } from '../../../../rules/units.ts';
import { heroMiddle, movementOf } from '../../../place/movement/index.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import type { Play } from '../../../sim.ts';
import { boxOf, targetsOf } from '../../combat/index.ts';
import { breakShots } from '../../monsters/index.ts';
import { conjure } from '../conjure.ts';
import { defineActive, defineForm, defineRules } from '../kind.ts';
import { woundByCard, woundInPatch } from '../strike.ts';

const swarmRules = defineRules('swarm', {
  radius: field.positive,
  speed: field.positive,
  damageShare: field.share,
  rehitMs: field.duration,
});
const swarm = defineForm('swarm', { rehitTicks: saved.count }, (play, thing) => woundInPatch(play, thing, false));

/** It drifts on from the middle of the gust. A hero in the air is borne up by it, and may jump again. */
function looseSwarm(play: Play, held: HeldActive, reach: number, damage: number, swarmMs: number): void {
  const { radius, speed, damageShare, rehitMs } = swarmRules.of(play);
  const { facing, legs } = play.place.avatar;
  const { x, y } = heroMiddle(play);
  conjure(play, held, {
    form: swarm.create({ rehitTicks: ticks(rehitMs) }),
    x: x + (facing * px(reach)) / 2,
    y,
    vx: facing * px(speed),
    radius: px(radius),
    damage: damage * damageShare,
    ticksLeft: ticks(swarmMs),
  });
  legs.airJumpsLeft = movementOf(play).airJumps;
}

/** Opens ahead of the hero, `spread` wide at its far end, as soon as a monster is in it. */
export const cone = defineActive({
  fields: {
    reach: field.positive,
    spread: field.positive,
    push: field.nonNegative,
    bothSides: field.off,
    breaksShots: field.off,
    swarmMs: field.ms.default(0),
  },
  stats: ['damage', 'reach', 'cooldownMs'],
  areas: ['reach', 'spread'],
  durations: ['swarmMs'],
  rules: [swarmRules],
  forms: [swarm],

  fire(play, held, { damage, reach, spread, push, bothSides, breaksShots, swarmMs }) {
    const apex = heroMiddle(play);
    const side = play.place.avatar.facing;
    function isInside(box: Rect): boolean {
      const middle = centreOf(box);
      const ahead = bothSides ? Math.abs(middle.x - apex.x) : (middle.x - apex.x) * side;
      const halfWidth = (ahead * spread) / reach / 2 + box.h / 2;
      const isWithin = ahead >= 0 && ahead <= px(reach) + box.w / 2 && Math.abs(middle.y - apex.y) <= halfWidth;
      return isWithin && terrainOf(play).isClear(apex, middle);
    }
    const caught = targetsOf(play).filter((monster) => isInside(boxOf(monster)));
    if (caught.length === 0) return null;
    for (const monster of caught) woundByCard(play, monster, held.id, damage, { push });
    if (breaksShots) breakShots(play, isInside);
    if (swarmMs > 0) looseSwarm(play, held, reach, damage, swarmMs);
    return { side, reach: px(reach) };
  },
});
