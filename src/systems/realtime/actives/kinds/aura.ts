import { field } from '../../../../content/index.ts';
import { type HeldActive, saved } from '../../../../entities/index.ts';
import { clamp, distanceToRect } from '../../../../rules/geometry.ts';
import { px, ticks } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import type { Play } from '../../../sim.ts';
import { breakShots } from '../../monsters/index.ts';
import { conjure, thingsOf } from '../conjure.ts';
import { defineActive, defineForm, type LevelOf } from '../kind.ts';
import { touching, woundByCard, woundInPatch } from '../strike.ts';

const fields = {
  radius: field.positive,
  stillRadius: field.positive,
  growMs: field.duration,
  lingerMs: field.ms.default(0),
  growsRunning: field.off,
};

const holyGround = defineForm('circle', { rehitTicks: saved.count }, (play, circle) => {
  woundInPatch(play, circle, false);
  breakShots(play, (box) => distanceToRect(circle, box) <= circle.radius, true);
});

/** In pixels. */
function auraRadius({ chargeTicks }: HeldActive, { radius, stillRadius, growMs }: LevelOf<typeof fields>): number {
  return px(radius + ((stillRadius - radius) * chargeTicks) / ticks(growMs));
}

/** There is one at a time, and it lasts from when the hero leaves it. */
function consecrate(play: Play, held: HeldActive, level: LevelOf<typeof fields>): void {
  const { x, y } = play.place.avatar.body;
  const form = holyGround.create({ rehitTicks: ticks(level.cooldownMs) });
  const circle = thingsOf(play, held, holyGround)[0] ?? conjure(play, held, { form, x, y });
  Object.assign(circle, {
    x,
    y,
    radius: px(level.stillRadius),
    damage: level.damage,
    ticksLeft: ticks(level.lingerMs),
  });
}

/** Pulses round the hero. It grows while the hero stands still, and shrinks twice as fast on the move. */
export const aura = defineActive({
  fields,
  stats: ['damage', 'stillRadius', 'cooldownMs'],
  areas: ['radius', 'stillRadius'],
  durations: ['lingerMs'],
  forms: [holyGround],
  stance: ({ growsRunning }) => (growsRunning ? 'keepRunning' : 'standStill'),

  tend(play, held, level) {
    const { body } = play.place.avatar;
    const full = ticks(level.growMs);
    const grows = level.growsRunning ? body.vx !== 0 : body.grounded && body.vx === 0;
    held.chargeTicks = clamp(held.chargeTicks + (grows ? 1 : -2), 0, full);
    if (level.lingerMs > 0 && held.chargeTicks === full) consecrate(play, held, level);
  },

  fire(play, held, level) {
    const reach = auraRadius(held, level);
    const caught = touching(play, heroMiddle(play), reach);
    for (const monster of caught) woundByCard(play, monster, held.id, level.damage, { pastShield: true, steady: true });
    return caught.length > 0 ? { side: play.place.avatar.facing, reach } : null;
  },

  halo: (play, held, level) => [{ ...heroMiddle(play), radius: auraRadius(held, level) }],
});
