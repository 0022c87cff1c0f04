import type { ActiveLevel } from '../../../../content/index.ts';
import type { HeldActive } from '../../../../entities/index.ts';
import { clamp } from '../../../../rules/geometry.ts';
import { px, ticks } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import type { Play } from '../../../sim.ts';
import { conjure, thingsOf } from '../conjure.ts';
import type { ActiveKind } from '../kind.ts';
import { touching, woundByCard } from '../strike.ts';

/** In pixels. */
export function auraRadius({ chargeTicks }: HeldActive, { radius, stillRadius, growMs }: ActiveLevel<'aura'>): number {
  return px(radius + ((stillRadius - radius) * chargeTicks) / ticks(growMs));
}

/** There is one at a time, and it lasts from when the hero leaves it. */
function consecrate(play: Play, held: HeldActive, level: ActiveLevel<'aura'>): void {
  const { x, y } = play.place.avatar.body;
  const form = { kind: 'circle', rehitTicks: ticks(level.cooldownMs) } as const;
  const circle = thingsOf(play, held, 'circle')[0] ?? conjure(play, held, { form, x, y });
  Object.assign(circle, {
    x,
    y,
    radius: px(level.stillRadius),
    damage: level.damage,
    ticksLeft: ticks(level.lingerMs),
  });
}

/** Pulses round the hero. It grows while the hero stands still, and shrinks twice as fast on the move. */
export const aura: ActiveKind<'aura'> = {
  tend(play, held, level) {
    const { body } = play.place.avatar;
    const full = ticks(level.growMs);
    held.chargeTicks = clamp(held.chargeTicks + (body.grounded && body.vx === 0 ? 1 : -2), 0, full);
    if (level.lingerMs > 0 && held.chargeTicks === full) consecrate(play, held, level);
  },

  fire(play, held, level) {
    const reach = auraRadius(held, level);
    const caught = touching(play, heroMiddle(play), reach);
    for (const monster of caught) woundByCard(play, monster, held.id, level.damage, { pastShield: true, steady: true });
    return caught.length > 0 ? { side: play.place.avatar.facing, reach } : null;
  },
};
