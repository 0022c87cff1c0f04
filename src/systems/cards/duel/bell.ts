import { type EventOf, type Fixture, isFighting, type Monster, newId } from '../../../entities/index.ts';
import { centreOf, distance, minBy } from '../../../rules/geometry.ts';
import { healQuarters } from '../../home/hero/index.ts';
import { graphOf } from '../../place/navigation/index.ts';
import { cancelAttacks } from '../../realtime/combat/index.ts';
import { emit, type Play, type Stage } from '../../sim.ts';
import { openFloor } from '../staging/index.ts';
import { callToDuel, startDuel } from './opening.ts';

/** As a horde room seals, its bell is set where a duel has most floor to stand on, and of such spots the most central. */
export function setBell(play: Play, { room: id }: EventOf<'roomSealed'>): void {
  const { place, world } = play;
  const room = place.map.rooms[id];
  if (room?.kind !== 'horde') return;
  const graph = graphOf(play, id);
  const start = graph.spotFor(place.avatar.body);
  const spots = (start ? graph.roundTripsFrom(start) : []).map((spot) => {
    const sides = [openFloor(play, spot, -1), openFloor(play, spot, 1)];
    // Its frame is wider than a tile.
    return { spot, floor: sides.includes(0) ? 0 : Math.max(...sides) };
  });
  const most = Math.max(...spots.map(({ floor }) => floor));
  const best = minBy(
    spots.filter(({ floor }) => floor === most),
    ({ spot }) => distance(spot, centreOf(room.bounds)),
  );
  if (best) place.fixtures.push({ id: newId(world), kind: 'bell', room: id, x: best.spot.x, y: best.spot.y });
}

/** The nearest of the pack, as many as a duel holds. */
export function calledByBell({ content, place }: Stage): Monster[] {
  const { body } = place.avatar;
  return place.monsters
    .filter((monster) => isFighting(monster) && place.encounter?.monsters.includes(monster.id))
    .sort((a, b) => distance(a.body, body) - distance(b.body, body))
    .slice(0, content.rules.duel.maxEnemies);
}

export function ringBell(play: Play, bell: Fixture): void {
  const { encounter } = play.place;
  if (!encounter) return;
  bell.used = true;
  emit(play, 'bellRung', { room: encounter.room, x: bell.x, y: bell.y });
  for (const monster of calledByBell(play)) callToDuel(monster);
  cancelAttacks(play);
  startDuel(play, encounter.room, 'bell');
}

export function winBackBody(play: Play, { id }: EventOf<'monsterDied'>): void {
  const { duel } = play.run;
  const isCalled = duel?.kind === 'bell' && duel.enemies.some((enemy) => enemy.id === id && !enemy.minion);
  if (isCalled) healQuarters(play, play.content.rules.duel.bell.quartersEach);
}
