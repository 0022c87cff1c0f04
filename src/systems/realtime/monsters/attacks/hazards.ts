import { hasTrait } from '../../../../content/index.ts';
import type { Hazard } from '../../../../entities/index.ts';
import { boxAround, type Rect } from '../../../../rules/geometry.ts';
import type { Zone } from '../../../../rules/zones.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import type { Play, Stage } from '../../../sim.ts';
import { breakHazard } from '../../combat/index.ts';
import { MOTIONS } from './table.ts';

export function moveHazards(play: Play): void {
  const { place } = play;
  if (place.hazards.length === 0) return;
  for (const hazard of place.hazards) {
    if (hazard.ticksLeft <= 0) continue;
    hazard.ticksLeft -= 1;
    MOTIONS.get(hazard.motion.kind).step(play, hazard);
  }
  place.hazards = place.hazards.filter((hazard) => hazard.ticksLeft > 0);
}

export function zoneOfHazard(stage: Stage, hazard: Hazard): Zone {
  return MOTIONS.get(hazard.motion.kind).zone(terrainOf(stage), hazard);
}

/** Breaks the monsters' shots where `isCaught`. Clouds and waves along the floor go only with `evenGrounded`. */
export function breakShots(play: Play, isCaught: (box: Rect) => boolean, evenGrounded = false): void {
  for (const hazard of play.place.hazards) {
    if (hazard.ticksLeft <= 0 || hasTrait(play.content, hazard.blow.monster, 'unbreakableShots')) continue;
    const isBreakable = evenGrounded || MOTIONS.get(hazard.motion.kind).airborne;
    if (isBreakable && isCaught(boxAround(hazard, hazard.size))) breakHazard(play, hazard);
  }
}
