import { type Barrier, newId, type Room } from '../../../entities/index.ts';
import { stateOf } from '../../place/dungeon/index.ts';
import { emit, type Play } from '../../sim.ts';

/** Bars every door, with these monsters to beat. */
export function sealRoom(play: Play, room: Room, monsters: number[]): void {
  const { place, world } = play;
  const bars = room.doors.map(
    ({ side, rect }): Barrier => ({ id: newId(world), look: 'bars', side, rect: { ...rect } }),
  );
  place.encounter = { room: room.id, monsters, risen: false, unhurt: true };
  place.barriers = [...place.barriers, ...bars];
  const { prize, rule } = stateOf(place, room.id);
  emit(play, 'roomSealed', { room: room.id, barriers: bars.length, template: room.template, prize, rule });
}

export function unsealRoom({ place }: Play): void {
  place.encounter = null;
  place.barriers = place.barriers.filter(({ look }) => look !== 'bars');
}
