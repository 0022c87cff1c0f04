import { distance, sideOf, toward } from '../../../../rules/geometry.ts';
import { rotated } from '../../../../rules/trig.ts';
import { px, TICK_SECONDS, ticks } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import { monsterMiddle } from '../../combat/index.ts';
import { conjure } from '../conjure.ts';
import type { ActiveKind } from '../kind.ts';
import { nearestWithin } from '../strike.ts';

/** Flies out through the nearest monster to the end of its range, and comes back to wherever the hero is. */
export const boomerang: ActiveKind<'boomerang'> = {
  fire(play, held, { count, damage, range, size, speed, hoverMs }) {
    const from = heroMiddle(play);
    const target = nearestWithin(play, from, range);
    if (!target) return null;
    const { fanTurns, lifeMs } = play.content.rules.actives.sickle;
    const side = sideOf(from, target.body);
    // One that hangs there stops on the monster instead.
    const out = hoverMs > 0 ? distance(from, monsterMiddle(target)) : px(range);
    for (let blade = 0; blade < count; blade++) {
      const { x: vx, y: vy } = rotated(toward(from, monsterMiddle(target), px(speed)), -side * blade * fanTurns);
      const outTicks = Math.ceil(out / px(speed) / TICK_SECONDS);
      const form = { kind: 'sickle', speed: px(speed), outTicks, hoverTicks: ticks(hoverMs) } as const;
      conjure(play, held, { form, ...from, vx, vy, radius: px(size) / 2, damage, ticksLeft: ticks(lifeMs + hoverMs) });
    }
    return { side, reach: px(range) };
  },
};
