/** The questions about actives and monsters' attacks. */
import type { Hazard, Monster } from '../../entities/index.ts';
import type { Zone } from '../../rules/zones.ts';
import { type Halo, halosIn } from '../realtime/actives/index.ts';
import { zoneOfHazard, zonesOfAttack } from '../realtime/monsters/index.ts';
import { ask, type Seen } from '../sim.ts';

export {
  type ActiveKinds,
  behavioursOf,
  type Halo,
  kindOfActive,
  type Stance,
  totemRules,
  writtenLevel,
} from '../realtime/actives/index.ts';
export { isFrozenSolid } from '../realtime/combat/index.ts';
export type { AttackKinds, DefOf } from '../realtime/monsters/index.ts';

export function halosOf(seen: Seen): Halo[] {
  return ask(seen, [], halosIn);
}

/** Where and when a monster's wind-up or strike will hurt. */
export function attackZones(seen: Seen, monster: Monster): Zone[] {
  return monster.attack ? ask(seen, [], (play) => zonesOfAttack(play, monster)) : [];
}

export function hazardZones(seen: Seen, hazard: Hazard): Zone[] {
  return ask(seen, [], (play) => [zoneOfHazard(play, hazard)]);
}
