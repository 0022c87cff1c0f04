import { field } from '../../../../content/index.ts';
import { boxAround } from '../../../../rules/geometry.ts';
import { px } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import { targetsIn } from '../../combat/index.ts';
import { defineActive } from '../kind.ts';
import { hasJustMoved, moveRules, readyMark, trackTurns } from '../moves.ts';
import { woundByCard } from '../strike.ts';

/** Whips round on both sides as the hero turns. */
export const lash = defineActive({
  fields: { reach: field.positive, size: field.positive, pull: field.nonNegative.default(0) },
  stats: ['damage', 'reach', 'cooldownMs'],
  areas: ['reach', 'size'],
  rules: [moveRules],
  stance: () => 'keepRunning',
  tend: trackTurns,
  halo: readyMark,

  fire(play, held, { damage, reach, size, pull }) {
    if (!hasJustMoved(held)) return null;
    const caught = targetsIn(play, boxAround(heroMiddle(play), { w: 2 * px(reach), h: px(size) }));
    for (const monster of caught) woundByCard(play, monster, held.id, damage, pull > 0 ? { push: -pull } : {});
    return caught.length > 0 ? { side: play.place.avatar.facing, reach: px(reach) } : null;
  },
});
