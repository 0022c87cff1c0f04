import { field } from '../../../../content/index.ts';
import { centreOf, type Rect } from '../../../../rules/geometry.ts';
import { px } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import { boxOf, targetsOf } from '../../combat/index.ts';
import { breakShots } from '../../monsters/index.ts';
import { defineActive } from '../kind.ts';
import { woundByCard } from '../strike.ts';

/** Opens ahead of the hero, `spread` wide at its far end, as soon as a monster is in it. */
export const cone = defineActive({
  fields: {
    reach: field.positive,
    spread: field.positive,
    push: field.nonNegative,
    bothSides: field.off,
    breaksShots: field.off,
  },
  stats: ['damage', 'reach', 'cooldownMs'],
  areas: ['reach', 'spread'],

  fire(play, held, { damage, reach, spread, push, bothSides, breaksShots }) {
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
    return { side, reach: px(reach) };
  },
});
