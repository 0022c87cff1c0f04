import { field } from '../../../../content/index.ts';
import type { Monster } from '../../../../entities/index.ts';
import { px } from '../../../../rules/units.ts';
import { bounceHero } from '../../../place/movement/index.ts';
import type { Play } from '../../../sim.ts';
import { targetsIn } from '../../combat/index.ts';
import { burstAt } from '../burst.ts';
import { defineActive, defineRules } from '../kind.ts';
import { hasJustMoved, moveRules, readyMark, trackLandings } from '../moves.ts';
import { touching, woundByCard } from '../strike.ts';

const rules = defineRules('stomp', { below: field.positive, quakeShare: field.share });

/** Those that a falling hero is about to meet from above their middles. */
function underfoot(play: Play, size: number): Monster[] {
  const { x, y } = play.place.avatar.body;
  const area = { x: x - px(size) / 2, y, w: px(size), h: px(rules.of(play).below) };
  return targetsIn(play, area).filter(({ body, size: { h } }) => y < body.y - h / 2);
}

/** Pounds what the hero falls onto, and throws the hero up again with the air jumps back. */
export const stomp = defineActive({
  fields: { size: field.positive, quake: field.nonNegative.default(0) },
  stats: ['damage', 'cooldownMs'],
  areas: ['size', 'quake'],
  rules: [rules, moveRules],
  stance: () => 'jumpOnHeads',
  tend: trackLandings,
  halo: readyMark,

  fire(play, held, { damage, size, quake }) {
    const { body, facing } = play.place.avatar;
    const mayQuake = quake > 0 && body.grounded && hasJustMoved(held);
    if (!mayQuake && (body.grounded || body.vy <= 0)) return null;
    const struck = mayQuake ? touching(play, body, px(quake)) : underfoot(play, size);
    if (struck.length === 0) return null;
    if (!mayQuake) {
      for (const monster of struck) woundByCard(play, monster, held.id, damage, { pastShield: true });
      bounceHero(play);
    }
    if (quake > 0) burstAt(play, held.id, body, px(quake), Math.round(damage * rules.of(play).quakeShare));
    return { side: facing, reach: px(size), from: body };
  },
});
