import { newId } from '../../../../entities/index.ts';
import { boxOnFeet } from '../../../../rules/geometry.ts';
import { ticks } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import { monsterMiddle } from '../../combat/index.ts';
import { type AttackKind, isVolleyTick, landingFor, volleyTicks } from './kind.ts';

/** Thrown in an arc, it lingers where it lands. The rest of a volley follows the hero, each showing its own zone. */
export const lob: AttackKind<'lob'> = {
  aim(play, monster, def) {
    const aim = terrainOf(play).isClear(monsterMiddle(monster), heroMiddle(play))
      ? landingFor(play, monster, def)
      : null;
    return aim && { aim, zone: boxOnFeet(aim, def.zonePx) };
  },

  strikeTicks: volleyTicks,

  strike(play, monster, attack, def) {
    if (!isVolleyTick(def, attack)) return;
    const { arcPx, look, zonePx } = def;
    const from = monsterMiddle(monster);
    const aim = attack.ticks === 1 ? attack.aim : terrainOf(play).floorBelow(play.place.avatar.body);
    const flightTicks = ticks(def.flightMs);
    play.place.hazards.push({
      id: newId(play.world),
      look,
      ...from,
      size: { ...zonePx },
      motion: {
        kind: 'spore',
        from,
        zone: boxOnFeet(aim, zonePx),
        arcPx,
        flightTicks,
        lingerTicks: ticks(def.lingerMs),
      },
      blow: attack.blow,
      ticksLeft: flightTicks,
    });
  },
};
