import { sideOf } from '../../../../rules/geometry.ts';
import { px, ticks } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import { conjure } from '../conjure.ts';
import type { ActiveKind } from '../kind.ts';
import { nearestWithin } from '../strike.ts';

/** A handful, thrown to come down on the nearest monster and round it. */
export const lob: ActiveKind<'lob'> = {
  fire(play, held, { count, damage, range, size, bounces, poolMs }) {
    const from = heroMiddle(play);
    const target = nearestWithin(play, from, range);
    if (!target) return null;
    const { speed, gravity, scatter, lifeMs } = play.content.rules.actives.bean;
    const side = sideOf(from, target.body);
    const airSeconds = (2 * speed) / gravity;
    for (let bean = 0; bean < count; bean++) {
      const landing = target.body.x + side * px(scatter) * (bean - (count - 1) / 2);
      conjure(play, held, {
        form: { kind: 'bean', bounces, poolTicks: ticks(poolMs) },
        ...from,
        vx: (landing - from.x) / airSeconds,
        vy: -px(speed),
        radius: px(size) / 2,
        damage,
        ticksLeft: ticks(lifeMs),
      });
    }
    return { side, reach: px(range) };
  },
};
