import { enterState, type Hazard } from '../../../entities/index.ts';
import { emit, type Play } from '../../sim.ts';

export function breakHazard(play: Play, hazard: Hazard): void {
  hazard.ticksLeft = 0;
  emit(play, 'hazardBroken', { id: hazard.id, x: hazard.x, y: hazard.y });
}

export function clearHazards(play: Play): void {
  // What is swept away was not dodged.
  play.place.nearMisses = [];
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
