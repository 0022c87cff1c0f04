import { field } from '../../../../content/index.ts';
import { saved } from '../../../../entities/index.ts';
import { px, ticks } from '../../../../rules/units.ts';
import { hasTarget } from '../../combat/index.ts';
import { conjure } from '../conjure.ts';
import { defineActive, defineForm } from '../kind.ts';
import { woundInPatch } from '../strike.ts';
import { dart, dartRules, launchDart } from './darts.ts';

/** It burns what stands in it, and may leave a dart as it dies. */
const flame = defineForm('flame', { rehitTicks: saved.count, seekDamage: saved.amount }, (play, thing) => {
  woundInPatch(play, thing, true);
  if (thing.ticksLeft !== 0 || thing.form.seekDamage === 0 || !hasTarget(play)) return;
  const up = { x: 0, y: -px(dartRules.of(play).speed) };
  launchDart(play, thing, { x: thing.x, y: thing.y - thing.radius }, up, thing.form.seekDamage);
});

/** Leaves a flame where a running hero treads. */
export const trail = defineActive({
  fields: {
    size: field.positive,
    durationMs: field.duration,
    rehitMs: field.duration,
    seekDamage: field.whole.default(0),
  },
  // Its cooldown is only the gap between its flames.
  stats: ['damage', 'durationMs', 'rehitMs'],
  areas: ['size'],
  durations: ['durationMs'],
  forms: [flame, dart],
  stance: 'keepRunning',

  fire(play, held, { damage, size, durationMs, rehitMs, seekDamage }) {
    const { body, facing } = play.place.avatar;
    if (!body.grounded || body.vx === 0 || !hasTarget(play)) return null;
    const form = flame.create({ rehitTicks: ticks(rehitMs), seekDamage });
    conjure(play, held, { form, x: body.x, y: body.y, radius: px(size) / 2, damage, ticksLeft: ticks(durationMs) });
    return { side: facing, reach: px(size) };
  },
});
