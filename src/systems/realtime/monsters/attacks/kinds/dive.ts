import { field } from '../../../../../content/index.ts';
import { type Attack, middleOf } from '../../../../../entities/index.ts';
import { distance, toward } from '../../../../../rules/geometry.ts';
import { px, TICK_SECONDS } from '../../../../../rules/units.ts';
import { movingZone } from '../../../../../rules/zones.ts';
import { heroMiddle } from '../../../../place/movement/index.ts';
import { terrainOf } from '../../../../place/terrain/index.ts';
import { boxOf, landBlow, monsterMiddle } from '../../../combat/index.ts';
import { defineAttack, seesHero } from '../kind.ts';

function diveTicks({ speed }: { speed: number }, { from, aim }: Attack): number {
  return Math.ceil(distance(from, aim) / (px(speed) * TICK_SECONDS));
}

/** A flier drops along the line that was shown, and ends low, where a blade can reach it. */
export const dive = defineAttack({
  fields: { speed: field.positive, overshoot: field.nonNegative },

  aim(play, monster, { overshoot }) {
    if (!seesHero(play, monster)) return null;
    const terrain = terrainOf(play);
    const [from, hero] = [monsterMiddle(monster), heroMiddle(play)];
    const beyond = toward(from, hero, px(overshoot));
    const end = {
      x: hero.x + beyond.x,
      y: Math.min(hero.y + beyond.y, terrain.floorBelow(hero).y - monster.size.h / 2),
    };
    return terrain.isClear(from, end) ? end : hero;
  },

  strikeTicks: diveTicks,

  strike(play, monster, attack) {
    const { from, aim } = attack;
    const share = attack.ticks / attack.length;
    monster.body.x = from.x + (aim.x - from.x) * share;
    monster.body.y = from.y + (aim.y + monster.size.h / 2 - from.y) * share;
    attack.spent ||= landBlow(play, attack.blow, boxOf(monster));
  },

  zones: (_, { size }, attack, def) => [
    movingZone(size, middleOf(attack.from, size), attack.aim, diveTicks(def, attack)),
  ],
});
