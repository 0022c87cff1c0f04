import { type Content, nth } from '../../../content/index.ts';
import type { LevelMap, Room } from '../../../entities/index.ts';
import { contains, containsAt, inflate, type Point, type Rect, union } from '../../../rules/geometry.ts';
import { px, tileCentre, tileOf } from '../../../rules/units.ts';
import { JumpGraph, repertoireOf, type Spot } from '../navigation/index.ts';
import { Terrain, TRAIT } from '../terrain/index.ts';
import { threshold } from './reachability.ts';

/** A room or a passage, and the places in it that must be joined. Neighbours share a threshold. */
interface Piece {
  rect: Rect;
  goals: Point[];
}

/** A jump onto a hatch rises above it before it lands. */
const OVERSHOOT_PX = px(3);
/** How far from its feet a moving body can feel the terrain. */
const REACH = { above: 2, around: 1 };

/** Spikes lie all round an area, so only moves that keep inside it count, and nothing far outside it can matter. */
class Fenced extends Terrain {
  constructor(rows: string[], area: Rect) {
    super({ region: '', rows, firstColumn: 0, rooms: [] }, [], []);
    const width = rows[0]?.length ?? 0;
    for (const [cell, traits] of this.cells.entries()) {
      const isInside = containsAt(area, tileCentre(cell % width), tileCentre(Math.floor(cell / width)));
      if (!isInside) this.cells[cell] = traits | TRAIT.sharp;
    }
  }
}

function goalsOf({ focus, doors }: Room): Point[] {
  return [...(focus ? [focus] : []), ...doors.map(threshold)];
}

function piecesOf({ rooms }: LevelMap): Piece[] {
  return rooms.flatMap((room) => [
    { rect: room.bounds, goals: goalsOf(room) },
    ...room.doors
      .filter(({ to }) => to > room.id)
      .map((door) => {
        const twin = rooms[door.to]?.doors.find(({ to }) => to === room.id) ?? door;
        return { rect: union(door.rect, twin.rect), goals: [door, twin].map(threshold) };
      }),
  ]);
}

/** Whether every goal can be reached from the first, and the way back to it is open from all of `mustLeave`. */
function joins(graph: JumpGraph, goals: readonly Point[], mustLeave: (start: Spot) => Spot[]): boolean {
  const start = graph.spotAt(nth(goals, 1));
  if (!start) return false;
  const roundTrips = new Set<Spot | undefined>(graph.roundTripsFrom(start));
  const leadsBack = (spot: Spot): boolean => Number.isFinite(graph.cost(spot, start));
  return goals.every((goal) => roundTrips.has(graph.spotAt(goal))) && mustLeave(start).every(leadsBack);
}

/** Cuts the piece out with the tiles round it, so that the same tiles anywhere in any map are the same proof. */
function provePiece(content: Content, map: LevelMap, piece: Piece, proved: Set<string>): boolean {
  const area = union(piece.rect, { ...piece.rect, y: piece.rect.y - OVERSHOOT_PX });
  const felt = union(inflate(area, px(REACH.around)), { ...area, y: area.y - px(REACH.above) });
  const [left, top] = [Math.max(0, felt.x), Math.max(0, felt.y)];
  const cutOut = <At extends Point>(at: At): At => ({ ...at, x: at.x - left, y: at.y - top });
  const rows = map.rows
    .slice(tileOf(top), tileOf(felt.y + felt.h))
    .map((row) => row.slice(tileOf(left), tileOf(felt.x + felt.w)));
  const [rect, goals] = [cutOut(piece.rect), piece.goals.map(cutOut)];
  const claim = JSON.stringify([rows, rect, goals.toSorted((a, b) => a.x - b.x || a.y - b.y)]);
  if (proved.has(claim)) return true;
  const terrain = new Fenced(rows, cutOut(area));
  // A leap from a neighbour might land anywhere, so every spot must lead back, reachable from here or not.
  const holdsIn = (graph: JumpGraph): boolean =>
    joins(graph, goals, () => graph.spots.filter(({ x, y }) => contains(rect, { x, y: y - 1 })));
  // Walking alone, which costs next to nothing to try, proves a corridor.
  const { movement } = content.rules;
  const isSound =
    holdsIn(new JumpGraph({ rules: movement, rehearsals: [] }, terrain, cutOut(area))) ||
    holdsIn(new JumpGraph(repertoireOf(content), terrain, cutOut(area)));
  if (isSound) proved.add(claim);
  return isSound;
}

function areAllLinked({ rooms }: LevelMap): boolean {
  const linked = new Set([0]);
  for (const id of linked) for (const { to } of rooms[id]?.doors ?? []) linked.add(to);
  return linked.size === rooms.length;
}

/** The slow proof, from one jump graph of the whole map. */
export function isTraversableAsWhole(content: Content, map: LevelMap): boolean {
  const terrain = new Terrain(map, [], []);
  const graph = new JumpGraph(repertoireOf(content), terrain, terrain.bounds);
  return joins(graph, map.rooms.flatMap(goalsOf), (start) => graph.reachableFrom(start));
}

/** The quick proof. It asks more of a map than the slow one, so only its yes is final. */
export function isTraversableByPieces(content: Content, map: LevelMap, proved: Set<string>): boolean {
  return areAllLinked(map) && piecesOf(map).every((piece) => provePiece(content, map, piece, proved));
}

/**
 * Whether every door and landmark can be reached from the start, and no place is a trap. `proved` remembers the
 * rooms and passages found sound, for other maps of the same content.
 */
export function isTraversable(content: Content, map: LevelMap, proved = new Set<string>()): boolean {
  return isTraversableByPieces(content, map, proved) || isTraversableAsWhole(content, map);
}
