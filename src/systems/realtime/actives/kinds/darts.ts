import { sideOf } from '../../../../rules/geometry.ts';
import { cosTurns, sinTurns } from '../../../../rules/trig.ts';
import { px } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import { launchDart } from '../conjure.ts';
import type { ActiveKind } from '../kind.ts';
import { nearestWithin } from '../strike.ts';

/** Thrown in a fan; each then seeks the monster nearest to itself, through walls. */
export const darts: ActiveKind<'darts'> = {
  fire(play, held, { count, damage, range, speed, pierce }) {
    const from = heroMiddle(play);
    const target = nearestWithin(play, from, range);
    if (!target) return null;
    const side = sideOf(from, target.body);
    for (let dart = 1; dart <= count; dart++) {
      const turns = dart * play.content.rules.actives.dart.fanTurns;
      launchDart(
        play,
        held,
        from,
        { x: side * px(speed) * cosTurns(turns), y: -px(speed) * sinTurns(turns) },
        damage,
        pierce,
      );
    }
    return { side, reach: px(range) };
  },
};
