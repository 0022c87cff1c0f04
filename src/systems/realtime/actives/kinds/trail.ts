import { px, ticks } from '../../../../rules/units.ts';
import { hasTarget } from '../../combat/index.ts';
import { conjure } from '../conjure.ts';
import type { ActiveKind } from '../kind.ts';

/** Leaves a flame where a running hero treads. */
export const trail: ActiveKind<'trail'> = {
  fire(play, held, { damage, size, durationMs, rehitMs, seekDamage }) {
    const { body, facing } = play.place.avatar;
    if (!body.grounded || body.vx === 0 || !hasTarget(play)) return null;
    const form = { kind: 'flame', rehitTicks: ticks(rehitMs), seekDamage } as const;
    conjure(play, held, { form, x: body.x, y: body.y, radius: px(size) / 2, damage, ticksLeft: ticks(durationMs) });
    return { side: facing, reach: px(size) };
  },
};
