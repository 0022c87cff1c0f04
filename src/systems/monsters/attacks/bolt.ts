import { newId } from '../../../entities/index.ts';
import { toward } from '../../../rules/geometry.ts';
import { px, TICK_MS, ticks } from '../../../rules/units.ts';
import { heartOf } from '../../combat/index.ts';
import { heroMiddle } from '../../movement/index.ts';
import { terrainOf } from '../../terrain/index.ts';
import type { AttackKind } from './kind.ts';

/** A shot along the line that was shown. */
export const bolt: AttackKind<'bolt'> = {
  aim(play, monster, { lead, windupMs }) {
    const hero = heroMiddle(play);
    if (!terrainOf(play).isClear(heartOf(monster), hero)) return null;
    return { aim: { x: hero.x + (play.place.avatar.body.vx * lead * windupMs) / 1000, y: hero.y }, zone: null };
  },

  strikeMs: () => TICK_MS,

  strike(play, monster, { aim, blow }, { lifeMs, sizePx, speed }) {
    const from = heartOf(monster);
    const { x: vx, y: vy } = toward(from, aim, px(speed));
    play.place.hazards.push({
      id: newId(play.world),
      ...from,
      size: { ...sizePx },
      motion: { kind: 'bolt', vx, vy },
      blow,
      ticksLeft: ticks(lifeMs),
    });
  },
};
