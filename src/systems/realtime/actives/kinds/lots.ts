import { field } from '../../../../content/index.ts';
import { saved } from '../../../../entities/index.ts';
import { sideOf } from '../../../../rules/geometry.ts';
import { chance } from '../../../../rules/rng.ts';
import { px, TICK_SECONDS, ticks } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import type { Play } from '../../../sim.ts';
import { conjure } from '../conjure.ts';
import { defineActive, defineForm, defineRules } from '../kind.ts';
import { hasJustMoved, moveRules, readyMark, trackLandings } from '../moves.ts';
import { nearestWithin } from '../strike.ts';
import { dart, dartRules, scatterDarts } from './darts.ts';
import { crest } from './wave.ts';

const STICKS = 4;

const rules = defineRules('lots', {
  flatChance: field.share,
  mostThrows: field.several,
  shownMs: field.duration,
  horseHeight: field.positive,
  horseSpeed: field.positive,
});

/** A throw, as it is shown. `nth` counts from 0. */
const sticks = defineForm('sticks', { flats: saved.count, nth: saved.count });

function throwSticks(play: Play): number {
  let flats = 0;
  for (let stick = 0; stick < STICKS; stick++) if (chance(play.run.rng.combat, rules.of(play).flatChance)) flats++;
  return flats;
}

/** A throw of yut at each landing: a piece for each stick that falls flat, or five for none. Four or five throw again. */
export const lots = defineActive({
  fields: { range: field.positive, horseDamage: field.whole.default(0) },
  stats: ['damage', 'range', 'cooldownMs'],
  rules: [rules, moveRules, dartRules],
  forms: [sticks, dart, crest],
  stance: () => 'keepJumping',
  tend: trackLandings,
  halo: readyMark,

  fire(play, held, { damage, range, horseDamage }) {
    if (!hasJustMoved(held)) return null;
    const from = heroMiddle(play);
    const target = nearestWithin(play, from, range);
    if (!target) return null;
    const { mostThrows, shownMs, horseHeight, horseSpeed } = rules.of(play);
    const side = sideOf(from, target.body);
    let steps = 0;
    for (let nth = 0; nth < mostThrows; nth++) {
      const flats = throwSticks(play);
      conjure(play, held, { form: sticks.create({ flats, nth }), ...from, ticksLeft: ticks(shownMs) });
      steps += flats || STICKS + 1;
      if (flats % STICKS !== 0) break;
    }
    scatterDarts(play, held, from, steps, damage);
    if (horseDamage > 0) {
      const { x, y } = play.place.avatar.body;
      const form = crest.create({ strong: steps >= STICKS });
      const ticksLeft = Math.ceil(range / horseSpeed / TICK_SECONDS);
      const vx = side * px(horseSpeed);
      conjure(play, held, { form, x, y, vx, radius: px(horseHeight), damage: horseDamage * steps, ticksLeft });
    }
    return { side, reach: px(range) };
  },
});
