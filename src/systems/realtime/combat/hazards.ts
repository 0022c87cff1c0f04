import { enterState, type Hazard } from '../../../entities/index.ts';
import { alongArc, boxAround, centreOf } from '../../../rules/geometry.ts';
import { TICK_SECONDS, tileOf } from '../../../rules/units.ts';
import { terrainOf } from '../../place/terrain/index.ts';
import { emit, type Play } from '../../sim.ts';
import { landBlow } from './blows.ts';

export function breakHazard(play: Play, hazard: Hazard): void {
  hazard.ticksLeft = 0;
  emit(play, 'hazardBroken', { id: hazard.id, x: hazard.x, y: hazard.y });
}

/** A wall stops a bolt or a wave, and so does the end of a wave's floor. */
function hasRunOut(play: Play, { motion, size, x, y }: Hazard): boolean {
  const terrain = terrainOf(play);
  if (motion.kind === 'wave' && !terrain.isFloor(tileOf(x), tileOf(y + size.h / 2 + 1))) return true;
  return motion.kind !== 'cloud' && terrain.isSolid(tileOf(x), tileOf(y));
}

function moveHazard(play: Play, hazard: Hazard): void {
  const { motion } = hazard;
  hazard.ticksLeft -= 1;
  if (motion.kind === 'spore') {
    const progress = 1 - hazard.ticksLeft / motion.flightTicks;
    Object.assign(hazard, alongArc(motion.from, centreOf(motion.zone), motion.arcPx, progress));
    if (hazard.ticksLeft > 0) return;
    hazard.motion = { kind: 'cloud' };
    hazard.ticksLeft = motion.lingerTicks;
    emit(play, 'sporeLanded', { id: hazard.id, x: hazard.x, y: hazard.y });
    return;
  }
  if (motion.kind !== 'cloud') hazard.x += motion.vx * TICK_SECONDS;
  if (motion.kind === 'bolt') hazard.y += motion.vy * TICK_SECONDS;
  if (hasRunOut(play, hazard) || landBlow(play, hazard.blow, boxAround(hazard, hazard.size))) breakHazard(play, hazard);
}

export function moveHazards(play: Play): void {
  const { place } = play;
  if (place.hazards.length === 0) return;
  for (const hazard of place.hazards) if (hazard.ticksLeft > 0) moveHazard(play, hazard);
  place.hazards = place.hazards.filter((hazard) => hazard.ticksLeft > 0);
}

export function clearHazards(play: Play): void {
  for (const hazard of play.place.hazards.splice(0)) breakHazard(play, hazard);
}

/** Every wind-up, blow and shot of the monsters' is called off. */
export function cancelAttacks(play: Play): void {
  clearHazards(play);
  for (const monster of play.place.monsters.filter(({ attack }) => attack)) {
    monster.attack = null;
    enterState(monster, 'idle');
  }
}
