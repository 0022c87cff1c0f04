import { px } from '../../rules/units.ts';
import { heartOf, targetsOf } from '../combat/index.ts';
import { heroMiddle } from '../movement/index.ts';
import { terrainOf } from '../terrain/index.ts';
import { type ActiveKind, woundByCard } from './kind.ts';

/** Opens ahead of the hero, `spread` wide at its far end, as soon as a monster is in it. */
export const cone: ActiveKind<'cone'> = {
  fire(play, held, { damage, reach, spread, push }) {
    const apex = heroMiddle(play);
    const side = play.place.avatar.facing;
    const caught = targetsOf(play).filter((monster) => {
      const heart = heartOf(monster);
      const ahead = (heart.x - apex.x) * side;
      const halfWidth = (ahead * spread) / reach / 2 + monster.size.h / 2;
      const isInside = ahead >= 0 && ahead <= px(reach) + monster.size.w / 2 && Math.abs(heart.y - apex.y) <= halfWidth;
      return isInside && terrainOf(play).isClear(apex, heart);
    });
    for (const monster of caught) woundByCard(play, monster, held.id, damage, { push });
    return caught.length > 0 ? { side, reach: px(reach) } : null;
  },
};
