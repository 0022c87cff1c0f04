import { type Barrier, isBossDoorSealed, type LevelMap, newId, type World } from '../../../entities/index.ts';
import { hordeProgress } from '../../run/encounters/index.ts';
import { emit, type Play } from '../../sim.ts';

export function bossSeals(world: World, { rooms }: LevelMap): Barrier[] {
  const doors = rooms.filter(({ kind }) => kind === 'boss').flatMap((room) => room.doors);
  return doors.map(({ side, rect }) => ({ id: newId(world), look: 'seal', side, rect: { ...rect } }));
}

/** How many more horde rooms, or with room encounters off how many more kills, the boss's door asks for. */
export function leftForBossDoor(play: Play): number {
  const { done, total, isComplete } = hordeProgress(play);
  return isComplete ? 0 : Math.max(0, Math.ceil(total * play.content.rules.run.bossDoorShare) - done);
}

export function openBossDoor(play: Play): void {
  const { place } = play;
  if (place.encounter || !isBossDoorSealed(place) || leftForBossDoor(play) > 0) return;
  place.barriers = place.barriers.filter(({ look }) => look !== 'seal');
  emit(play, 'bossDoorOpened', {});
}
