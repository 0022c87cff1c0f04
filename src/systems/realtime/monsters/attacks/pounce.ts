import { alongArc, boxOnFeet } from '../../../../rules/geometry.ts';
import { ticks } from '../../../../rules/units.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import { landBlow } from '../../combat/index.ts';
import { type AttackKind, landingFor } from './kind.ts';

/** The monster throws itself in an arc, and hurts where it comes down. */
export const pounce: AttackKind<'pounce'> = {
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
    return { aim, zone: boxOnFeet(aim, def.zonePx) };
  },

  strikeTicks: (def) => ticks(def.flightMs),

  strike(play, { body }, attack, def) {
    const hasLanded = attack.ticks === attack.length;
    Object.assign(
      body,
      hasLanded ? attack.aim : alongArc(attack.from, attack.aim, def.arcPx, attack.ticks / attack.length),
    );
    body.grounded = hasLanded;
    if (hasLanded && attack.zone) attack.spent = landBlow(play, attack.blow, attack.zone);
  },
};
