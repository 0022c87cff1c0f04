import { field } from '../../../../content/index.ts';
import { saved } from '../../../../entities/index.ts';
import { distance, sideOf, toward } from '../../../../rules/geometry.ts';
import { px, TICK_SECONDS, ticks } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import { monsterMiddle } from '../../combat/index.ts';
import { bomb } from '../burst.ts';
import { conjure } from '../conjure.ts';
import { defineActive, defineForm, defineRules } from '../kind.ts';
import { isAtApex, readyMark } from '../moves.ts';
import { freshOf, rankedWithin, touching, woundByCard } from '../strike.ts';

const rules = defineRules('swoop', {
  speed: field.positive,
  radiusPx: field.whole,
  lift: field.positive,
  climbMs: field.duration,
  gourdMs: field.duration,
});

/** It dives in a line, cutting all that it passes, and then climbs away. It may leave a gourd where it turns. */
const swallow = defineForm('swallow', { diveTicks: saved.count, gourdRadius: saved.length }, (play, thing) => {
  const { lift, gourdMs } = rules.of(play);
  const { diveTicks, gourdRadius } = thing.form;
  if (thing.ageTicks > diveTicks) thing.vy = Math.min(0, thing.vy) - px(lift) * TICK_SECONDS;
  for (const monster of freshOf(play, thing, touching(play, thing, thing.radius), (thing.ticksLeft ?? 0) + 1)) {
    woundByCard(play, monster, thing.card, thing.damage, { pastShield: true });
  }
  if (thing.ageTicks !== diveTicks || gourdRadius === 0) return;
  const { x, y, damage } = thing;
  const form = bomb.create({ stuckTo: null });
  conjure(play, thing, { form, x, y, radius: gourdRadius, damage, ticksLeft: ticks(gourdMs) });
});

/** At the top of a jump, a bird dives at each of the nearest monsters. */
export const swoop = defineActive({
  fields: { count: field.several, range: field.positive, gourdRadius: field.nonNegative.default(0) },
  stats: ['damage', 'count', 'range', 'cooldownMs'],
  areas: ['gourdRadius'],
  rules: [rules],
  forms: [swallow, bomb],
  stance: () => 'keepJumping',
  halo: readyMark,

  fire(play, held, { count, damage, range, gourdRadius }) {
    if (!isAtApex(play)) return null;
    const from = heroMiddle(play);
    const prey = rankedWithin(play, from, range).slice(0, count);
    if (!prey[0]) return null;
    const { speed, radiusPx: radius, climbMs } = rules.of(play);
    for (const goal of prey.map(monsterMiddle)) {
      const { x: vx, y: vy } = toward(from, goal, px(speed));
      const diveTicks = Math.max(1, Math.round(distance(from, goal) / px(speed) / TICK_SECONDS));
      const form = swallow.create({ diveTicks, gourdRadius: px(gourdRadius) });
      conjure(play, held, { form, ...from, vx, vy, radius, damage, ticksLeft: diveTicks + ticks(climbMs) });
    }
    return { side: sideOf(from, prey[0].body), reach: px(range) };
  },
});
