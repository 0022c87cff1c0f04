import { boxOnFeet, sideOf } from '../../../../rules/geometry.ts';
import { px, TICK_SECONDS, ticks } from '../../../../rules/units.ts';
import { nearest, targetsIn } from '../../combat/index.ts';
import { conjure } from '../conjure.ts';
import type { ActiveKind } from '../kind.ts';

/** Rolls along the hero's floor toward the nearest monster on it, and is stronger just after a landing. */
export const wave: ActiveKind<'wave'> = {
  tend(play, held, { cooldownMs, onLanding }) {
    held.chargeTicks = play.place.avatar.body.grounded ? held.chargeTicks + 1 : 0;
    const isRested = ticks(cooldownMs) - held.cooldownTicks >= ticks(play.content.rules.actives.wave.leastGapMs);
    if (onLanding && held.chargeTicks === 1 && isRested) held.cooldownTicks = 0;
  },

  fire(play, held, { damage, landingDamage, landingMs, reach, size, speed, bothSides }) {
    const { body } = play.place.avatar;
    if (!body.grounded) return null;
    const path = boxOnFeet(body, { w: 2 * px(reach), h: px(size) });
    const target = nearest(targetsIn(play, path), body);
    if (!target) return null;
    const side = sideOf(body, target.body);
    const strong = held.chargeTicks <= ticks(landingMs);
    for (const way of bothSides ? [side, -side] : [side]) {
      conjure(play, held, {
        form: { kind: 'wave', strong },
        x: body.x,
        y: body.y,
        vx: way * px(speed),
        radius: px(size),
        damage: strong ? landingDamage : damage,
        ticksLeft: Math.ceil(reach / speed / TICK_SECONDS),
      });
    }
    return { side, reach: px(reach) };
  },
};
