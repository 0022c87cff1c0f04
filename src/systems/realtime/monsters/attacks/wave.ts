import { newId } from '../../../../entities/index.ts';
import { sideOf } from '../../../../rules/geometry.ts';
import { px, ticks } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import { monsterMiddle } from '../../combat/index.ts';
import { type AttackKind, isVolleyTick, volleyTicks } from './kind.ts';

/** The floor is struck, and waves run along it to be jumped. */
export const wave: AttackKind<'wave'> = {
  aim(play, monster, { bothSides, distance, sizePx }) {
    const { body } = monster;
    const hero = play.place.avatar.body;
    const terrain = terrainOf(play);
    if (terrain.floorBelow(hero).y !== body.y || !terrain.isClear(monsterMiddle(monster), heroMiddle(play)))
      return null;
    const side = sideOf(body, hero);
    const length = px(distance);
    return {
      aim: { x: body.x + side * length, y: body.y },
      zone: {
        x: side > 0 && !bothSides ? body.x : body.x - length,
        y: body.y - sizePx.h,
        w: length * (bothSides ? 2 : 1),
        h: sizePx.h,
      },
    };
  },

  strikeTicks: volleyTicks,

  strike(play, { body, facing }, attack, def) {
    if (!isVolleyTick(def, attack)) return;
    for (const side of def.bothSides ? [-1, 1] : [facing]) {
      play.place.hazards.push({
        id: newId(play.world),
        look: def.look,
        x: body.x,
        y: body.y - def.sizePx.h / 2,
        size: { ...def.sizePx },
        motion: { kind: 'wave', vx: side * px(def.speed) },
        blow: attack.blow,
        ticksLeft: ticks((def.distance / def.speed) * 1000),
      });
    }
  },
};
