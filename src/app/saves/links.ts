import { type Content, DUNGEON_TILES, LAND_TILES } from '../../content/index.ts';
import { currentHero, isHost, type Place, type Run, type World } from '../../entities/index.ts';
import { contains, inflate, type Point, type Rect } from '../../rules/geometry.ts';
import { px } from '../../rules/units.ts';

/** A path in the world, and what is wrong there. */
type Faults = Generator<[path: (string | number)[], problem: string]>;

/** A flier or the camera may be a little way out. */
const MARGIN_PX = px(30);

function cornersOf({ x, y, w, h }: Rect): Point[] {
  return [
    { x, y },
    { x: x + w, y: y + h },
  ];
}

function* strays({ map, avatar, camera, carriedTo, monsters, barriers }: Place): Faults {
  const { rows, firstColumn, rooms } = map;
  const whole = inflate({ x: px(firstColumn), y: 0, w: px(rows[0]?.length ?? 0), h: px(rows.length) }, MARGIN_PX);
  const points = {
    avatar: [avatar.body],
    camera: [camera],
    carriedTo: carriedTo ? [carriedTo] : [],
    monsters: monsters.map(({ body }) => body),
    barriers: barriers.flatMap(({ rect }) => cornersOf(rect)),
    map: rooms.flatMap(({ bounds, doors }) => [bounds, ...doors.map(({ rect }) => rect)].flatMap(cornersOf)),
  };
  for (const [part, all] of Object.entries(points)) {
    if (!all.every((point) => contains(whole, point))) yield [['place', part], 'something lies off the map'];
  }
}

function* lostRooms(place: Place, run: Run | null): Faults {
  const { map, roomStates, roomId, encounter } = place;
  if (map.rooms.some(({ id }, index) => id !== index)) yield [['place', 'map', 'rooms'], 'the rooms are out of order'];
  if (roomStates.length !== map.rooms.length) yield [['place', 'roomStates'], 'there must be one for each room'];
  const named = [
    roomId,
    encounter?.room,
    place.prizeDue?.room,
    place.secret?.room,
    run?.duel?.room,
    ...map.rooms.map(({ twin }) => twin),
    ...map.rooms.flatMap(({ doors }) => doors.map(({ to }) => to)),
    ...[...place.monsters, ...place.boxes].map(({ room }) => room),
  ];
  const lost = named.find((room) => typeof room === 'number' && room >= map.rooms.length);
  if (lost !== undefined) yield [['place', 'map', 'rooms'], `there is no room ${lost}`];
  const isSeen = roomId === null || roomStates[roomId]?.sight === 'entered';
  if (!place.land && !(isSeen && roomStates.some(({ sight }) => sight === 'entered'))) {
    yield [['place', 'roomStates'], "the hero's room has not been entered"];
  }
}

function* wrongLand({ map, land }: Place, { home, run }: World): Faults {
  // A descent's result is shown over the village, unless the hero is a guest.
  const isOpen = run?.kind !== 'descent' || (run.ending?.phase === 'result' && !home.guest);
  const signs = [land !== null, map.rooms.length === 0];
  if (signs.includes(!isOpen)) yield [['place'], isOpen ? 'this is not open land' : 'this is not a dungeon'];
  const known = new Set<string>(isOpen ? LAND_TILES : DUNGEON_TILES);
  const row = map.rows.findIndex((tiles) => [...tiles].some((tile) => !known.has(tile)));
  if (row >= 0) yield [['place', 'map', 'rows', row], 'it has a tile that does not belong there'];
  if (!isOpen && map.firstColumn !== 0) yield [['place', 'map', 'firstColumn'], 'no map begins there'];
}

function* absentees({ monsters, fixtures }: Place, { duel, visit }: Run): Faults {
  const isEnemy = (id: number): boolean => duel?.enemies.some((enemy) => enemy.id === id) ?? false;
  if (duel && ![duel.targetId, ...duel.toAct].every(isEnemy))
    yield [['run', 'duel'], 'it names an enemy that it lacks'];
  if (duel?.enemies.some(({ id, hp }) => hp > 0 && !monsters.some((monster) => monster.id === id))) {
    yield [['run', 'duel', 'enemies'], 'an enemy is not on the map'];
  }
  if (!visit) return;
  const host = fixtures.filter(isHost).find(({ id }) => id === visit.fixture);
  if (!host) yield [['run', 'visit', 'fixture'], 'there is no such stall, campfire or omen'];
  if (visit.outcome && !host?.event) yield [['run', 'visit', 'outcome'], 'only an event has one'];
}

/** Where the parts of a well-shaped world do not fit each other. No change of content causes these. */
export function* brokenLinks(world: World): Faults {
  const { home, run, place } = world;
  if (!currentHero(world) && (place || home.heroId !== null)) yield [['home', 'heroId'], 'there is no hero of that id'];
  const ownId = run?.daily?.ownHeroId ?? null;
  if (ownId !== null && (ownId === home.heroId || !home.heroes.some(({ id }) => id === ownId))) {
    yield [['run', 'daily', 'ownHeroId'], 'there is no other hero of that id'];
  }
  if (run && !place) yield [['place'], 'there is a run, but no place'];
  if (!place) return;
  yield* wrongLand(place, world);
  yield* lostRooms(place, run);
  yield* strays(place);
  if (run) yield* absentees(place, run);
}

/** Whether the content's regions and land are those that the map was made for. */
export function isMapCurrent({ village, wilds }: Content, { map, land }: Place): boolean {
  const isAligned = map.firstColumn % wilds.land.chunkColumns === 0;
  return land ? isAligned && map.region === village.region : map.region !== village.region;
}

/** Whether the content still has the choice whose outcome is being shown. */
export function isVisitCurrent({ events }: Content, { fixtures }: Place, { visit }: Run): boolean {
  if (!visit) return true;
  const host = fixtures.find(({ id }) => id === visit.fixture);
  if (!host || !visit.outcome) return host !== undefined;
  return !!host.event && events.get(host.event).choices.some(({ id }) => id === visit.outcome?.option);
}
