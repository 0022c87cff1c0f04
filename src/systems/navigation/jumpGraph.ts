import type { MovementRules } from '../../content/index.ts';
import type { Move } from '../../entities/index.ts';
import { boxOnFeet, distance, minBy, type Point, type Rect } from '../../rules/geometry.ts';
import { px, TICK_SECONDS, tileCentre, tileOf } from '../../rules/units.ts';
import type { Stage } from '../sim.ts';
import { type Terrain, terrainOf } from '../terrain/index.ts';
import { MOVES } from './moves.ts';
import { Rehearsal } from './rehearsal.ts';

/** A tile that can be stood in; `x` and `y` are the feet, in its middle. */
export interface Spot extends Point {
  index: number;
  /** Spots that can be walked between share a floor. */
  floor: number;
  exits: Link[];
  entries: Link[];
}

export interface Link {
  from: Spot;
  to: Spot;
  /** null for a step to the next tile. */
  move: Move | null;
  /** In ticks, at the hero's speed. */
  cost: number;
}

/** Added to a move's time, so that the plainer of two ways is taken. */
const RELUCTANCE: Record<Move['start'], number> = { walk: 10, drop: 15, tap: 25, jump: 30, doubleJump: 70 };

/** More rows than any map has. */
const ROWS = 4096;

/** Every place to stand in an area, and every way between them that the real movement code can make. */
export class JumpGraph {
  readonly spots: Spot[] = [];
  private readonly byTile = new Map<number, Spot>();
  private readonly costsByGoal = new Map<Spot, number[]>();

  constructor(
    private readonly rules: MovementRules,
    private readonly terrain: Terrain,
    area: Rect,
    moves: readonly Move[] = MOVES,
  ) {
    for (let row = tileOf(area.y); row < tileOf(area.y + area.h); row++) {
      for (let column = tileOf(area.x); column < tileOf(area.x + area.w); column++) this.addSpot(column, row);
    }
    const rehearsals = moves.map((move) => new Rehearsal(rules, move));
    for (const spot of this.spots) this.addMovesFrom(spot, rehearsals);
  }

  /** The spot whose tile holds the middle of these feet. */
  spotUnder({ x, y }: Point): Spot | undefined {
    return this.spotIn(x, y);
  }

  /** The spot that holds up a body standing here, even by its toes. */
  spotAt({ x, y }: Point): Spot | undefined {
    const toes = this.rules.bodyPx.w / 2;
    return this.spotIn(x, y) ?? this.spotIn(x - toes, y) ?? this.spotIn(x + toes, y);
  }

  /** The spot at or under a body's feet; failing that, the nearest. */
  spotFor(feet: Point): Spot | undefined {
    return this.spotAt(feet) ?? this.spotAt(this.terrain.floorBelow(feet)) ?? this.nearestSpot(feet);
  }

  nearestSpot(to: Point): Spot | undefined {
    return minBy(this.spots, (spot) => distance(spot, to));
  }

  /** In ticks; infinite where there is no way. */
  cost(from: Spot, goal: Spot): number {
    return this.costsTo(goal)[from.index] ?? Number.POSITIVE_INFINITY;
  }

  /** The first link of the best way to a goal. */
  nextLink(from: Spot, goal: Spot): Link | undefined {
    return from === goal ? undefined : minBy(from.exits, (link) => link.cost + this.cost(link.to, goal));
  }

  reachableFrom(start: Spot): Spot[] {
    const reached = new Set([start]);
    for (const spot of reached) for (const { to } of spot.exits) reached.add(to);
    return [...reached];
  }

  /** The spots that can be reached from here, and left again. */
  roundTripsFrom(start: Spot): Spot[] {
    return this.reachableFrom(start).filter((spot) => Number.isFinite(this.cost(spot, start)));
  }

  private spotIn(x: number, y: number): Spot | undefined {
    return this.byTile.get(tileOf(x) * ROWS + tileOf(y - 1));
  }

  private costsTo(goal: Spot): number[] {
    const known = this.costsByGoal.get(goal);
    if (known) return known;
    const costs = this.spots.map((spot) => (spot === goal ? 0 : Number.POSITIVE_INFINITY));
    const improved = new Set([goal]);
    for (const spot of improved) {
      improved.delete(spot);
      for (const { from, cost } of spot.entries) {
        const total = cost + (costs[spot.index] ?? 0);
        if (total >= (costs[from.index] ?? 0)) continue;
        costs[from.index] = total;
        improved.add(from);
      }
    }
    this.costsByGoal.set(goal, costs);
    return costs;
  }

  private addSpot(column: number, row: number): void {
    const feet = { x: tileCentre(column), y: px(row + 1) };
    const box = boxOnFeet(feet, this.rules.bodyPx);
    if (!this.terrain.isFloor(column, row + 1) || this.terrain.blocks(box) || this.terrain.pricks(box)) return;
    if (this.terrain.lifts(feet)) return;
    const left = this.byTile.get((column - 1) * ROWS + row);
    const index = this.spots.length;
    const spot: Spot = { x: feet.x, y: feet.y, index, floor: left?.floor ?? index, exits: [], entries: [] };
    this.spots.push(spot);
    this.byTile.set(column * ROWS + row, spot);
    if (!left) return;
    const cost = 1 / (this.rules.runSpeed * TICK_SECONDS);
    addLink({ from: left, to: spot, move: null, cost });
    addLink({ from: spot, to: left, move: null, cost });
  }

  private addMovesFrom(from: Spot, rehearsals: readonly Rehearsal[]): void {
    const best = new Map<Spot, Link>();
    for (const rehearsal of rehearsals) {
      const { move } = rehearsal;
      const end = rehearsal.tryFrom(this.terrain, from);
      const to = end && this.spotAt(end.feet);
      if (!to || to.floor === from.floor) continue;
      const cost = end.ticks + RELUCTANCE[move.start];
      if (cost < (best.get(to)?.cost ?? Number.POSITIVE_INFINITY)) best.set(to, { from, to, move, cost });
    }
    for (const link of best.values()) addLink(link);
  }
}

function addLink(link: Link): void {
  link.from.exits.push(link);
  link.to.entries.push(link);
}

/** The graph of a room as it is now, or with null of the whole map. */
export function graphOf(stage: Stage, room: number | null): JumpGraph {
  const terrain = terrainOf(stage);
  let graph = stage.caches.graphs.get(room);
  if (!graph) {
    const area = room === null ? undefined : stage.place.map.rooms[room]?.bounds;
    graph = new JumpGraph(stage.content.rules.movement, terrain, area ?? terrain.bounds);
    stage.caches.graphs.set(room, graph);
  }
  return graph;
}

/** Keeps a graph that was built ahead of time for the room as it now is. */
export function adoptGraph(stage: Stage, room: number, graph: JumpGraph): void {
  terrainOf(stage);
  stage.caches.graphs.set(room, graph);
}
