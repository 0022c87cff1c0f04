import { distance, toward } from '../../../../rules/geometry.ts';
import { px, TICK_SECONDS } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import { boxOf, landBlow, monsterMiddle } from '../../combat/index.ts';
import type { AttackKind } from './kind.ts';

/** A flier drops along the line that was shown, and ends low, where a blade can reach it. */
export const dive: AttackKind<'dive'> = {
  aim(play, monster, { overshoot }) {
    const terrain = terrainOf(play);
    const [from, hero] = [monsterMiddle(monster), heroMiddle(play)];
    if (!terrain.isClear(from, hero)) return null;
    const beyond = toward(from, hero, px(overshoot));
    const end = {
      x: hero.x + beyond.x,
      y: Math.min(hero.y + beyond.y, terrain.floorBelow(hero).y - monster.size.h / 2),
    };
    return { aim: terrain.isClear(from, end) ? end : hero, zone: null };
  },

  strikeTicks: ({ speed }, { from, aim }) => Math.ceil(distance(from, aim) / (px(speed) * TICK_SECONDS)),

  strike(play, monster, attack) {
    const { from, aim } = attack;
    const share = attack.ticks / attack.length;
    monster.body.x = from.x + (aim.x - from.x) * share;
    monster.body.y = from.y + (aim.y + monster.size.h / 2 - from.y) * share;
    attack.spent ||= landBlow(play, attack.blow, boxOf(monster));
  },
};
