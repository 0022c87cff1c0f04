import { nth } from '../../content/index.ts';
import { CHEST, type Fixture, isBossDoorSealed, nearestRoom, type Room } from '../../entities/index.ts';
import { contains, type Rect, union } from '../../rules/geometry.ts';
import { markedSecretRoom, type RoomSign, signOf } from '../../systems/queries/index.ts';
import type { Descent } from '../descent/descent.ts';

export const STANDINGS = ['unentered', 'waiting', 'secured', 'quiet'] as const;

export interface ChartedRoom extends Pick<Room, 'id' | 'kind' | 'cell' | 'twin'> {
  /** Its prize and its rule, until it is won. */
  sign: RoomSign | null;
  standing: (typeof STANDINGS)[number] | 'fighting' | 'visited' | 'forgone';
  /** Only an entered room shows its doors. */
  leadsTo: number[];
  /** Those still shut. */
  boxes: number;
  chests: number;
  hasCampfire: boolean;
  hasStair: boolean;
  /** Only for a hero who sees secrets. */
  hasSecret: boolean;
  gate: 'open' | 'shut' | null;
  isSealed: boolean;
}

/** All that the hero has seen of the act. */
export interface Chart {
  rooms: ChartedRoom[];
  /** The cells that they cover. */
  grid: Rect;
  /** In a corridor, the nearest room. */
  here: ChartedRoom;
}

function standingOf({ content, place }: Descent, { id, kind }: Room): ChartedRoom['standing'] {
  const { sight, status, forgone } = nth(place.roomStates, id + 1);
  if (forgone) return 'forgone';
  if (status !== 'quiet' || (kind === 'horde' && content.features.roomEncounters.enabled)) return status;
  return sight === 'entered' ? 'visited' : 'unentered';
}

function chartRoom(descent: Descent, room: Room): ChartedRoom {
  const { place } = descent;
  const { id, kind, cell, twin, bounds, doors } = room;
  const shut = place.boxes.filter((box) => box.room === id && !box.opened);
  const chests = shut.filter(({ look }) => look === CHEST).length;
  const holds = (wanted: Fixture['kind']): boolean =>
    place.fixtures.some((fixture) => fixture.kind === wanted && !fixture.used && contains(bounds, fixture));
  const gate = place.exitOpened ? 'open' : 'shut';
  return {
    id,
    kind,
    cell,
    twin,
    sign: signOf(place, room),
    standing: standingOf(descent, room),
    leadsTo: place.roomStates[id]?.sight === 'entered' ? doors.map(({ to }) => to) : [],
    boxes: shut.length - chests,
    chests,
    hasCampfire: holds('campfire'),
    hasStair: holds('stair'),
    hasSecret: markedSecretRoom(descent) === id,
    gate: holds('exit') ? gate : null,
    isSealed: kind === 'boss' && isBossDoorSealed(place),
  };
}

export function chartOf(descent: Descent): Chart {
  const { map, roomStates } = descent.place;
  const hereId = nearestRoom(descent.place)?.id;
  const rooms = map.rooms
    .filter(({ id }) => roomStates[id]?.sight !== 'hidden')
    .map((room) => chartRoom(descent, room));
  const here = rooms.find(({ id }) => id === hereId);
  if (!here) throw new Error('The hero is in no room that has been seen');
  return { rooms, here, grid: rooms.map(({ cell }) => ({ ...cell, w: 1, h: 1 })).reduce(union) };
}

/** The seen rooms, by how few doors away they are. */
function byNearness({ rooms, here }: Chart): ChartedRoom[] {
  const reached = new Set([here]);
  for (const { leadsTo } of reached) for (const room of rooms) if (leadsTo.includes(room.id)) reached.add(room);
  return [...reached];
}

/** The room that best takes the descent on: the boss's once it is open, else the nearest horde, else new ground. */
export function nextRoom(chart: Chart): ChartedRoom | undefined {
  const rooms = byNearness(chart).filter(({ isSealed }) => !isSealed);
  const wishes: ((room: ChartedRoom) => boolean)[] = [
    ({ standing }) => standing === 'fighting',
    ({ kind }) => kind === 'boss',
    ({ kind, standing }) => kind === 'horde' && standing === 'waiting',
    ({ leadsTo }) => leadsTo.length === 0,
  ];
  const next = wishes.flatMap((wish) => rooms.filter(wish))[0];
  // At a fork the choice is the player's.
  return next === chart.here || next?.sign?.twinPrize ? undefined : next;
}
