import { type Content, nth, type RoomTemplate, TILES } from '../../../content/index.ts';
import type { Door, LevelMap, Room } from '../../../entities/index.ts';
import { centreOf, contains, distance, inflate, type Point } from '../../../rules/geometry.ts';
import { px, tileOf, VIEW } from '../../../rules/units.ts';
import { JumpGraph, repertoireOf, type Spot } from '../navigation/index.ts';
import { isDeviceMark, Terrain } from '../terrain/index.ts';
import { assemble } from './assemble.ts';

/** Where a pack may rise: spots that the hero can reach and leave again, well away from the hero. */
export function spawnSpots(content: Content, graph: JumpGraph, heroFeet: Point): Spot[] {
  const start = graph.spotFor(heroFeet);
  const clearance = px(content.rules.encounters.spawnClearance);
  return start ? graph.roundTripsFrom(start).filter((spot) => distance(spot, heroFeet) >= clearance) : [];
}

/** A room's graph as it is with its doors barred. */
export function sealedGraph(content: Content, map: LevelMap, { doors, bounds }: Room): JumpGraph {
  return new JumpGraph(repertoireOf(content), new Terrain(map, doors, null, bounds), bounds);
}

/** Where a thing may stand: on a round trip from here, with floor on both sides, and out of the doorways. Never empty. */
export function roomyFloor(graph: JumpGraph, start: Spot, doors: readonly Door[]): Spot[] {
  const roomy = graph
    .roundTripsFrom(start)
    .filter(({ exits }) => exits.filter(({ move }) => !move).length === 2)
    .filter((spot) => !doors.some(({ rect }) => contains(inflate(rect, px(2)), spot)));
  return roomy.length > 0 ? roomy : [start];
}

/** Where the hero stands in a doorway, or on a hatch. */
export function threshold({ side, rect }: Door): Point {
  return { x: centreOf(rect).x, y: side === 'left' || side === 'right' ? rect.y + rect.h : rect.y };
}

/** Where the hero is as the room closes behind. */
export function justInside(door: Door): Point {
  const { x, y } = threshold(door);
  const inward = {
    left: { x: px(1), y: 0 },
    right: { x: -px(1), y: 0 },
    top: { x: 0, y: px(2) },
    bottom: { x: 0, y: 0 },
  };
  return { x: x + inward[door.side].x, y: y + inward[door.side].y };
}

function placeIn({ bounds }: Room, { x, y }: Point): string {
  return `column ${tileOf(x - bounds.x) + 1}, row ${tileOf(y - bounds.y)} of the drawing`;
}

function* checkWays(graph: JumpGraph, room: Room, doorway: (door: Door) => Spot | undefined): Generator<string> {
  const ends = room.doors.map((door) => ({ name: `the ${door.side} door`, spot: doorway(door) }));
  if (room.focus) ends.push({ name: 'the "@"', spot: graph.spotAt(room.focus) });
  const { name: home, spot: start } = nth(ends, 1);
  if (!start) {
    yield `${home} has no floor`;
    return;
  }
  const reachable = graph.reachableFrom(start);
  for (const { name, spot } of ends) {
    if (!spot || !reachable.includes(spot)) yield `${name} cannot be reached from ${home}`;
  }
  const trap = reachable.find((spot) => contains(room.bounds, spot) && !Number.isFinite(graph.cost(spot, start)));
  if (trap) yield `there is no way back from ${placeIn(room, trap)}`;
}

/** Monsters cannot use devices, so no sound floor in a fight may need one. */
function* checkNoRefuge(hero: JumpGraph, monsters: JumpGraph, room: Room): Generator<string> {
  const door = justInside(nth(room.doors, 1));
  const [heroStart, monsterStart] = [hero.spotFor(door), monsters.spotFor(door)];
  if (!heroStart || !monsterStart) return;
  const followed = new Set(monsters.reachableFrom(monsterStart));
  const refuge = hero.reachableFrom(heroStart).find((spot) => {
    const same = monsters.spotUnder(spot);
    return same && !followed.has(same);
  });
  if (refuge) yield `monsters cannot follow the hero to ${placeIn(room, refuge)}`;
}

function* checkPackFits(content: Content, template: RoomTemplate, graph: JumpGraph, room: Room): Generator<string> {
  const largest = Math.max(
    0,
    ...content.acts
      .all()
      .filter((act) => act.regions.includes(template.region))
      .map((act) => act.pack.max),
  );
  for (const door of room.doors) {
    const spots = spawnSpots(content, graph, justInside(door)).length;
    if (spots < largest) yield `from the ${door.side} door it has ${spots} spawn spots, and a pack needs ${largest}`;
  }
}

/** A template with a copy of itself behind each door. */
function withNeighbours(content: Content, template: RoomTemplate): LevelMap {
  const around = [
    { x: 0, y: 1 },
    { x: 2, y: 1 },
    { x: 1, y: 0 },
    { x: 1, y: 2 },
    // A boss's door is always at the side.
  ].filter(({ y }) => template.kind !== 'boss' || y === 1);
  return assemble(content, template.region, [
    { cell: { x: 1, y: 1 }, template, mirrored: false, links: around.map((_, index) => index + 1) },
    ...around.map((cell) => ({ cell, template, mirrored: false, links: [0] })),
  ]);
}

/** At high tide the surface is a platform, and so is all of a turtle's lane to one who waits for it. */
function* checkAfloat(content: Content, template: RoomTemplate, monsters: JumpGraph): Generator<string> {
  const rows = template.rows.map((row) =>
    row.replaceAll(TILES.tide, TILES.platform).replaceAll(TILES.turtle, TILES.platform),
  );
  if (rows.every((row, index) => row === template.rows[index])) return;
  const map = withNeighbours(content, { ...template, rows });
  const room = nth(map.rooms, 1);
  const afloat = new JumpGraph(repertoireOf(content), new Terrain(map, room.doors, []), room.bounds);
  yield* checkWays(afloat, room, (door) => afloat.spotFor(justInside(door)));
  if (template.kind === 'horde' || template.kind === 'boss') yield* checkNoRefuge(afloat, monsters, room);
}

/** What the real movement code finds wrong with a room, with its doors open and shut. */
export function checkTemplate(content: Content, template: RoomTemplate): string[] {
  const map = withNeighbours(content, template);
  const room = nth(map.rooms, 1);
  const repertoire = repertoireOf(content);
  const open = new JumpGraph(repertoire, new Terrain(map), inflate(room.bounds, px(1)));
  const shut = new JumpGraph(repertoire, new Terrain(map, room.doors), room.bounds);
  const hasDevices = template.rows.some((row) => [...row].some(isDeviceMark));
  const withDevices = hasDevices ? new JumpGraph(repertoire, new Terrain(map, room.doors, []), room.bounds) : shut;
  // Doors never depend on a device; a chest may.
  const plain = template.kind === 'treasure' ? { ...room, focus: null } : room;
  const isOneScreen = room.bounds.w === VIEW.w && tileOf(room.bounds.h) === Math.ceil(VIEW.h / px(1));
  return [
    ...new Set([
      ...checkWays(open, plain, (door) => open.spotAt(threshold(door))),
      ...checkWays(shut, plain, (door) => shut.spotFor(justInside(door))),
      ...checkWays(withDevices, room, (door) => withDevices.spotFor(justInside(door))),
      ...checkAfloat(content, template, shut),
      ...(template.kind === 'horde' ? checkPackFits(content, template, shut, room) : []),
      ...(template.kind === 'horde' || template.kind === 'boss' ? checkNoRefuge(withDevices, shut, room) : []),
      ...(template.kind === 'boss' && !isOneScreen
        ? ['the camera is fixed in a boss room, so it must be 30 by 17']
        : []),
    ]),
  ];
}
