import { type Content, nth, type RoomTemplate } from '../../content/index.ts';
import type { Door, LevelMap, Room } from '../../entities/index.ts';
import { centreOf, contains, distance, inflate, type Point } from '../../rules/geometry.ts';
import { px, tileOf } from '../../rules/units.ts';
import { JumpGraph, type Spot } from '../navigation/index.ts';
import { Terrain } from '../terrain/index.ts';
import { assemble } from './assemble.ts';

/** Where a pack may rise: spots that the hero can reach and leave again, well away from the hero. */
export function spawnSpots(content: Content, graph: JumpGraph, heroFeet: Point): Spot[] {
  const start = graph.spotFor(heroFeet);
  const clearance = px(content.rules.encounters.spawnClearance);
  return start ? graph.roundTripsFrom(start).filter((spot) => distance(spot, heroFeet) >= clearance) : [];
}

/** Where the hero stands in a doorway, or on a hatch. */
function threshold({ side, rect }: Door): Point {
  return { x: centreOf(rect).x, y: side === 'left' || side === 'right' ? rect.y + rect.h : rect.y };
}

/** Where the hero is as the room closes behind. */
function justInside(door: Door): Point {
  const { x, y } = threshold(door);
  const inward = {
    left: { x: px(1), y: 0 },
    right: { x: -px(1), y: 0 },
    top: { x: 0, y: px(2) },
    bottom: { x: 0, y: 0 },
  };
  return { x: x + inward[door.side].x, y: y + inward[door.side].y };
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
  if (trap) {
    const [column, row] = [tileOf(trap.x - room.bounds.x), tileOf(trap.y - room.bounds.y) - 1];
    yield `there is no way back from column ${column + 1}, row ${row + 1} of the drawing`;
  }
}

function* checkPackFits(content: Content, template: RoomTemplate, graph: JumpGraph, room: Room): Generator<string> {
  const largest = Math.max(
    0,
    ...content.acts.filter((act) => act.region === template.region).map((act) => act.pack.max),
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
  ];
  return assemble(content, template.region, [
    { cell: { x: 1, y: 1 }, template, mirrored: false, links: around.map((_, index) => index + 1) },
    ...around.map((cell) => ({ cell, template, mirrored: false, links: [0] })),
  ]);
}

/** What the real movement code finds wrong with a room, with its doors open and shut. */
export function checkTemplate(content: Content, template: RoomTemplate): string[] {
  const map = withNeighbours(content, template);
  const room = nth(map.rooms, 1);
  const { movement } = content.rules;
  const open = new JumpGraph(movement, new Terrain(map), inflate(room.bounds, px(1)));
  const shut = new JumpGraph(movement, new Terrain(map, room.doors), room.bounds);
  return [
    ...new Set([
      ...checkWays(open, room, (door) => open.spotAt(threshold(door))),
      ...checkWays(shut, room, (door) => shut.spotFor(justInside(door))),
      ...(template.kind === 'horde' ? checkPackFits(content, template, shut, room) : []),
    ]),
  ];
}

/** Whether every door and landmark can be reached from the start, and no place is a trap. */
export function isTraversable(content: Content, map: LevelMap): boolean {
  const terrain = new Terrain(map);
  const graph = new JumpGraph(content.rules.movement, terrain, terrain.bounds);
  const goals = map.rooms.flatMap(({ focus, doors }) => [...(focus ? [focus] : []), ...doors.map(threshold)]);
  const start = graph.spotAt(nth(goals, 1));
  if (!start) return false;
  const roundTrips = new Set<Spot | undefined>(graph.roundTripsFrom(start));
  return roundTrips.size === graph.reachableFrom(start).length && goals.every((at) => roundTrips.has(graph.spotAt(at)));
}
