import { field } from '../../../../content/index.ts';
import { sideOf } from '../../../../rules/geometry.ts';
import { px } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import { emit } from '../../../sim.ts';
import { distanceToMiddle, hastenActives, monsterMiddle, targetsOf } from '../../combat/index.ts';
import { defineActive } from '../kind.ts';
import { readyMark } from '../moves.ts';
import { woundByCard } from '../strike.ts';

/** Flashes at a monster that winds up in front of the hero. Like any hit, that may break the wind-up. */
export const mirror = defineActive({
  fields: { range: field.positive, allRound: field.off, hasteMs: field.ms.default(0) },
  stats: ['damage', 'range', 'cooldownMs'],
  halo: readyMark,

  fire(play, held, { damage, range, allRound, hasteMs }) {
    const { body, facing } = play.place.avatar;
    let hasFlashed = false;
    for (const monster of targetsOf(play)) {
      if (monster.attack?.phase !== 'windup' || distanceToMiddle(monster, body.x, body.y) > px(range)) continue;
      if (!allRound && (hasFlashed || sideOf(body, monster.body) !== facing)) continue;
      hasFlashed = true;
      const [from, to] = [heroMiddle(play), monsterMiddle(monster)];
      emit(play, 'boltStruck', { card: held.id, awakened: held.awakened, from, to, width: 0 });
      woundByCard(play, monster, held.id, damage, { pastShield: true });
    }
    if (!hasFlashed) return null;
    hastenActives(play.run, hasteMs);
    return { side: facing, reach: px(range) };
  },
});
