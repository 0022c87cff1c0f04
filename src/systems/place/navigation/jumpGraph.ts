import type { MovementRules } from '../../../content/index.ts';
import type { Body, Move } from '../../../entities/index.ts';
import { lengthOf, minBy, type Point, type Rect } from '../../../rules/geometry.ts';
import { px, TICK_SECONDS, tileCentre, tileOf } from '../../../rules/units.ts';
import { cacheOf, type Stage } from '../../sim.ts';
import { type Terrain, terrainOf } from '../terrain/index.ts';
import { Network } from './network.ts';
import { type Rehearsal, type Repertoire, repertoireOf } from './rehearsal.ts';

/** A tile that can be stood in; `x` and `y` are the feet, in its middle. */
export interface Spot extends Point {
  index: number;
  /** Spots that can be walked between share a floor. */
  floor: number;
  exits: Link[];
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

/** The best ways from everywhere to one spot, by the index of the spot that they start from. */
interface Ways {
  costs: Float64Array;
  /** Filled in as they are asked for. */
  firstLinks: (Link | undefined)[];
}

/** Every place to stand in an area, and every way between them that the real movement code can make. */
export class JumpGraph {
  readonly spots: Spot[] = [];
  private readonly rules: MovementRules;
  /** The area, in tiles. */
  private readonly tiles: { left: number; top: number; columns: number; rows: number };
  private readonly byTile: (Spot | undefined)[];
  private readonly waysByGoal: (Ways | undefined)[];
  private outward: Network | null = null;
  private inward: Network | null = null;

  constructor(
    { rules, rehearsals }: Repertoire,
    private readonly terrain: Terrain,
    area: Rect,
  ) {
    this.rules = rules;
    const [left, top] = [tileOf(area.x), tileOf(area.y)];
    const [columns, rows] = [tileOf(area.x + area.w) - left, tileOf(area.y + area.h) - top];
    this.tiles = { left, top, columns, rows };
    this.byTile = new Array(columns * rows).fill(undefined);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        this.byTile[row * columns + column] = this.addSpot(left + column, top + row);
      }
    }
    this.waysByGoal = new Array(this.spots.length).fill(undefined);
    for (const spot of this.spots) this.addMovesFrom(spot, rehearsals);
  }

  /** The spot whose tile holds the middle of these feet. */
  spotUnder({ x, y }: Point): Spot | undefined {
    return this.spotIn(x, y);
  }

  /** The spot that holds up a body standing here, even by its toes. */
  spotAt({ x, y }: Point): Spot | undefined {
    return this.spotHolding(x, y);
  }

  /** The spot at or under a body's feet; failing that, the nearest. */
  spotFor({ x, y }: Point): Spot | undefined {
    return this.spotHolding(x, y) ?? this.spotForFalling(x, y);
  }

  /** The same for a body, which is quicker to read than any point. Monsters ask often. */
  spotForBody({ x, y }: Body): Spot | undefined {
    return this.spotHolding(x, y) ?? this.spotForFalling(x, y);
  }

  nearestSpot({ x, y }: Point): Spot | undefined {
    return minBy(this.spots, (spot) => lengthOf(spot.x - x, spot.y - y));
  }

  /** In ticks; infinite where there is no way. */
  cost(from: Spot, goal: Spot): number {
    return this.waysTo(goal).costs[from.index] ?? Number.POSITIVE_INFINITY;
  }

  /** The cost of going to each spot, by its index. */
  costsFrom(start: Spot): Float64Array {
    this.outward ??= this.network(false);
    return this.outward.costsFrom(start.index);
  }

  /** The first link of the best way to a goal. */
  nextLink(from: Spot, goal: Spot): Link | undefined {
    if (from === goal) return undefined;
    const { firstLinks } = this.waysTo(goal);
    firstLinks[from.index] ??= this.bestExit(from, goal);
    return firstLinks[from.index];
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

  /** Frees the best ways, which grow with the square of its size. They are worked out again when asked for. */
  forgetWays(): void {
    this.waysByGoal.fill(undefined);
    this.outward = null;
    this.inward = null;
  }

  private spotIn(x: number, y: number): Spot | undefined {
    const { left, top, columns, rows } = this.tiles;
    const column = tileOf(x) - left;
    const row = tileOf(y - 1) - top;
    return column >= 0 && column < columns && row >= 0 && row < rows ? this.byTile[row * columns + column] : undefined;
  }

  private spotHolding(x: number, y: number): Spot | undefined {
    const toes = this.rules.bodyPx.w / 2;
    return this.spotIn(x, y) ?? this.spotIn(x - toes, y) ?? this.spotIn(x + toes, y);
  }

  private spotForFalling(x: number, y: number): Spot | undefined {
    const feet = { x, y };
    return this.spotHolding(x, this.terrain.floorBelow(feet).y) ?? this.nearestSpot(feet);
  }

  private bestExit(from: Spot, goal: Spot): Link | undefined {
    const { costs } = this.waysTo(goal);
    return minBy(from.exits, (link) => link.cost + (costs[link.to.index] ?? Number.POSITIVE_INFINITY));
  }

  private waysTo(goal: Spot): Ways {
    const known = this.waysByGoal[goal.index];
    if (known) return known;
    this.inward ??= this.network(true);
    const ways = { costs: this.inward.costsFrom(goal.index), firstLinks: new Array(this.spots.length).fill(undefined) };
    this.waysByGoal[goal.index] = ways;
    return ways;
  }

  private network(backwards: boolean): Network {
    const links: Link[] = [];
    for (const { exits } of this.spots) for (const link of exits) links.push(link);
    return new Network(this.spots.length, links, backwards);
  }

  private addSpot(column: number, row: number): Spot | undefined {
    const { terrain } = this;
    const { bodyPx } = this.rules;
    if (!terrain.isFloor(column, row + 1)) return undefined;
    const [x, y] = [tileCentre(column), px(row + 1)];
    if (terrain.blocks(x, y, bodyPx) || terrain.pricks(x, y, bodyPx) || terrain.lifts(x, y)) return undefined;
    const left = this.spotIn(x - px(1), y);
    const index = this.spots.length;
    const spot: Spot = { x, y, index, floor: left?.floor ?? index, exits: [] };
    this.spots.push(spot);
    if (!left) return spot;
    const cost = 1 / (this.rules.runSpeed * TICK_SECONDS);
    left.exits.push({ from: left, to: spot, move: null, cost });
    spot.exits.push({ from: spot, to: left, move: null, cost });
    return spot;
  }

  private addMovesFrom(from: Spot, rehearsals: readonly Rehearsal[]): void {
    const [column, row] = [tileOf(from.x), tileOf(from.y)];
    const { exits } = from;
    for (const rehearsal of rehearsals) {
      const { move } = rehearsal;
      const end = rehearsal.tryFrom(this.terrain, column, row);
      const to = end && this.spotHolding(px(column) + end.feet.x, from.y + end.feet.y);
      if (!to || to.floor === from.floor) continue;
      const cost = end.ticks + RELUCTANCE[move.start];
      let slot = 0;
      while (slot < exits.length && exits[slot]?.to !== to) slot++;
      if (slot === exits.length || cost < (exits[slot]?.cost ?? 0)) exits[slot] = { from, to, move, cost };
    }
  }
}

function graphCache(): { terrain?: Terrain; graphs: Map<number | null, JumpGraph> } {
  return { graphs: new Map() };
}

/** By room id; null is the whole map. They go when the terrain does. */
export function graphsOf(stage: Stage): Map<number | null, JumpGraph> {
  const terrain = terrainOf(stage);
  const cache = cacheOf(stage, graphCache);
  if (cache.terrain !== terrain) cache.graphs.clear();
  cache.terrain = terrain;
  return cache.graphs;
}

/** The graph of a room as it is now, or with null of the whole map. */
export function graphOf(stage: Stage, room: number | null): JumpGraph {
  const graphs = graphsOf(stage);
  let graph = graphs.get(room);
  if (!graph) {
    const terrain = terrainOf(stage);
    const area = room === null ? undefined : stage.place.map.rooms[room]?.bounds;
    graph = new JumpGraph(repertoireOf(stage.content), terrain, area ?? terrain.bounds);
    graphs.set(room, graph);
  }
  return graph;
}

/** Keeps a graph that was built ahead of time for the room as it now is. */
export function adoptGraph(stage: Stage, room: number, graph: JumpGraph): void {
  graphsOf(stage).set(room, graph);
}
