import { newId } from '../../../../entities/index.ts';
import { toward } from '../../../../rules/geometry.ts';
import { rotated } from '../../../../rules/trig.ts';
import { px, ticks } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import { monsterMiddle } from '../../combat/index.ts';
import { type AttackKind, isVolleyTick, volleyTicks } from './kind.ts';

/** A shot along the line that was shown, or a volley that sweeps up across it. */
export const bolt: AttackKind<'bolt'> = {
  aim(play, monster, { lead, windupMs }) {
    const hero = heroMiddle(play);
    if (!terrainOf(play).isClear(monsterMiddle(monster), hero)) return null;
    return { aim: { x: hero.x + (play.place.avatar.body.vx * lead * windupMs) / 1000, y: hero.y }, zone: null };
  },

  strikeTicks: volleyTicks,

  strike(play, monster, attack, def) {
    if (!isVolleyTick(def, attack)) return;
    const from = monsterMiddle(monster);
    const swept = def.count > 1 ? (attack.ticks - 1) / (attack.length - 1) - 0.5 : 0;
    const { x: vx, y: vy } = rotated(toward(from, attack.aim, px(def.speed)), -monster.facing * swept * def.sweepTurns);
    play.place.hazards.push({
      id: newId(play.world),
      look: def.look,
      ...from,
      size: { ...def.sizePx },
      motion: { kind: 'bolt', vx, vy },
      blow: attack.blow,
      ticksLeft: ticks(def.lifeMs),
    });
  },
};
