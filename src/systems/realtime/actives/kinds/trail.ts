import { field } from '../../../../content/index.ts';
import { type HeldActive, saved } from '../../../../entities/index.ts';
import { px, ticks } from '../../../../rules/units.ts';
import { emit, type Play } from '../../../sim.ts';
import { hasTarget } from '../../combat/index.ts';
import { conjure, thingsOf } from '../conjure.ts';
import { defineActive, defineForm, defineRules } from '../kind.ts';
import { hasJustMoved, moveRules, trackTurns } from '../moves.ts';
import { touching, woundByCard, woundInPatch } from '../strike.ts';
import { dart, dartRules, launchDart } from './darts.ts';

/** It burns what stands in it, and may leave a dart as it dies. */
const flame = defineForm('flame', { rehitTicks: saved.count, seekDamage: saved.amount }, (play, thing) => {
  woundInPatch(play, thing, true);
  if (thing.ticksLeft !== 0 || thing.form.seekDamage === 0 || !hasTarget(play)) return;
  const up = { x: 0, y: -px(dartRules.of(play).speed) };
  launchDart(play, thing, { x: thing.x, y: thing.y - thing.radius }, up, thing.form.seekDamage);
});

const flareRules = defineRules('flare', { leastFlames: field.several, radius: field.positive });

/** The whole trail goes up at once, and hurts each monster near it once. A short one, or one with none near, stays. */
function flare(play: Play, held: HeldActive, damage: number): void {
  const { leastFlames, radius } = flareRules.of(play);
  const flames = thingsOf(play, held, flame);
  if (flames.length < leastFlames) return;
  const caught = new Set(flames.flatMap((each) => touching(play, each, px(radius))));
  if (caught.size === 0) return;
  for (const each of flames) {
    each.ticksLeft = 0;
    emit(play, 'activeBurst', { card: held.id, x: each.x, y: each.y, radius: px(radius) });
  }
  for (const monster of caught) woundByCard(play, monster, held.id, damage, { pastShield: true, burns: true });
}

/** Leaves a flame where a running hero treads. */
export const trail = defineActive({
  fields: {
    size: field.positive,
    durationMs: field.duration,
    rehitMs: field.duration,
    seekDamage: field.whole.default(0),
    flareDamage: field.whole.default(0),
  },
  // Its cooldown is only the gap between its flames.
  stats: ['damage', 'durationMs', 'rehitMs'],
  areas: ['size'],
  durations: ['durationMs'],
  rules: [flareRules, moveRules],
  forms: [flame, dart],
  stance: () => 'keepRunning',

  tend(play, held, { flareDamage }) {
    if (flareDamage === 0) return;
    trackTurns(play, held);
    if (hasJustMoved(held)) flare(play, held, flareDamage);
  },

  fire(play, held, { damage, size, durationMs, rehitMs, seekDamage }) {
    const { body, facing } = play.place.avatar;
    if (!body.grounded || body.vx === 0 || !hasTarget(play)) return null;
    const form = flame.create({ rehitTicks: ticks(rehitMs), seekDamage });
    conjure(play, held, { form, x: body.x, y: body.y, radius: px(size) / 2, damage, ticksLeft: ticks(durationMs) });
    return { side: facing, reach: px(size) };
  },
});
