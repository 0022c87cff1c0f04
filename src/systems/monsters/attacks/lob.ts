import { newId } from '../../../entities/index.ts';
import { boxOnFeet } from '../../../rules/geometry.ts';
import { TICK_MS, ticks } from '../../../rules/units.ts';
import { heartOf } from '../../combat/index.ts';
import { heroMiddle } from '../../movement/index.ts';
import { terrainOf } from '../../terrain/index.ts';
import { type AttackKind, landingFor } from './kind.ts';

/** A spore that is thrown in an arc and lingers as a cloud. */
export const lob: AttackKind<'lob'> = {
  aim(play, monster, def) {
    const aim = terrainOf(play).isClear(heartOf(monster), heroMiddle(play)) ? landingFor(play, monster, def) : null;
    return aim && { aim, zone: boxOnFeet(aim, def.zonePx) };
  },

  strikeMs: () => TICK_MS,

  strike(play, monster, { aim, blow }, { arcPx, flightMs, lingerMs, zonePx }) {
    const from = heartOf(monster);
    const flightTicks = ticks(flightMs);
    play.place.hazards.push({
      id: newId(play.world),
      ...from,
      size: { ...zonePx },
      motion: { kind: 'spore', from, zone: boxOnFeet(aim, zonePx), arcPx, flightTicks, lingerTicks: ticks(lingerMs) },
      blow,
      ticksLeft: flightTicks,
    });
  },
};
