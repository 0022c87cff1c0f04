import type { Attack } from '../../../../../entities/index.ts';
import { alongArc, boxOnFeet } from '../../../../../rules/geometry.ts';
import { ticks } from '../../../../../rules/units.ts';
import { stillZone, type Zone } from '../../../../../rules/zones.ts';
import { terrainOf } from '../../../../place/terrain/index.ts';
import { landBlow } from '../../../combat/index.ts';
import { arcFields, landingFor } from '../arc.ts';
import { type DefOf, defineAttack } from '../kind.ts';

function landingZone({ aim }: Attack, { zonePx, flightMs }: DefOf<typeof arcFields>): Zone {
  return stillZone(boxOnFeet(aim, zonePx), ticks(flightMs), 0);
}

/** The monster throws itself in an arc, and hurts where it comes down. */
export const pounce = defineAttack({
  fields: arcFields,

  aim(play, monster, def) {
    const aim = landingFor(play, monster, def);
    if (!aim) return null;
    const flight = ticks(def.flightMs);
    const terrain = terrainOf(play);
    const from = { x: monster.body.x, y: monster.body.y };
    for (let tick = 1; tick < flight; tick++) {
      const feet = alongArc(from, aim, def.arcPx, tick / flight);
      if (terrain.blocks(feet.x, feet.y, play.content.rules.movement.bodyPx)) return null;
    }
    return aim;
  },

  strikeTicks: (def) => ticks(def.flightMs),

  strike(play, { body }, attack, def) {
    const hasLanded = attack.ticks === attack.length;
    Object.assign(
      body,
      hasLanded ? attack.aim : alongArc(attack.from, attack.aim, def.arcPx, attack.ticks / attack.length),
    );
    body.grounded = hasLanded;
    if (hasLanded) attack.spent = landBlow(play, attack.blow, landingZone(attack, def).box);
  },

  zones: (_terrain, _monster, attack, def) => [landingZone(attack, def)],
});
