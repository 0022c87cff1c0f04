import type { Content, MovementRules } from '../../../content/index.ts';
import { bodyAt, type Move, restedLegs } from '../../../entities/index.ts';
import { tileCentre } from '../../../rules/units.ts';
import { Terrain } from '../terrain/index.ts';
import { type Landing, MOVES, tryMove } from './moves.ts';

/** A move looks at a few tiles at a time, and again and again. So many slots each way tell those apart. */
const RECENT = 8;

/** A tile's column, row and traits as one small integer, since an act's rehearsals keep a great many. */
const tileFrom = (column: number, row: number, traits: number): number =>
  (column << 19) | ((row & 0x7ff) << 8) | traits;
const columnOf = (tile: number): number => tile >> 19;
const rowOf = (tile: number): number => (tile << 13) >> 21;
const traitsOf = (tile: number): number => tile & 0xff;
/** No tile has every trait. */
const NO_TILE = -1;

/** A stretch of one playing of a move, up to its end. */
interface Take {
  /** How far into its parent's tiles it parts from them, and the traits that it finds there instead. */
  at: number;
  traits: number;
  /** Those that it looked at after that, in order. */
  tiles: readonly number[];
  landing: Landing | null;
  branches: Take[];
}

function branchAt(branches: readonly Take[], at: number, traits: number): Take | undefined {
  return branches.find((branch) => branch.at === at && branch.traits === traits);
}

/** The terrain as seen from one tile, which notes what is looked at. With no tiles of its own, all lie outside it. */
class Surroundings extends Terrain {
  readonly tiles: number[] = [];
  private readonly recent = new Array<number>(RECENT * RECENT).fill(NO_TILE);

  constructor(
    private readonly terrain: Terrain,
    private readonly column: number,
    private readonly row: number,
  ) {
    super({ region: '', rows: [], firstColumn: 0, rooms: [] });
  }

  override traitsAt(column: number, row: number): number {
    const { tiles, recent } = this;
    const traits = this.terrain.traitsAt(this.column + column, this.row + row);
    const slot = (column & (RECENT - 1)) * RECENT + (row & (RECENT - 1));
    const tile = tileFrom(column, row, traits);
    if (recent[slot] !== tile) {
      recent[slot] = tile;
      tiles.push(tile);
    }
    return traits;
  }
}

/**
 * A move goes the same way wherever the tiles that it looks at are the same, and most places are like some other. So
 * each playing is kept, in a tree that branches where the tiles differ, and only new surroundings are really played.
 */
export class Rehearsal {
  private first: Take | null = null;

  constructor(
    private readonly rules: MovementRules,
    readonly move: Move,
  ) {}

  /** As `tryMove` from a standstill on the middle of that floor tile. The landing is measured from its top left corner. */
  tryFrom(terrain: Terrain, column: number, row: number): Landing | null {
    this.first ??= this.play(terrain, column, row, 0, 0);
    let take = this.first;
    let passed = 0;
    for (let at = 0; at < take.tiles.length; ) {
      const { tiles, branches } = take;
      const tile = tiles[at++] ?? NO_TILE;
      const traits = terrain.traitsAt(column + columnOf(tile), row + rowOf(tile));
      if (traits === traitsOf(tile)) continue;
      passed += at;
      const known = branchAt(branches, at, traits);
      take = known ?? this.play(terrain, column, row, passed, at);
      if (!known) branches.push(take);
      at = 0;
    }
    return take.landing;
  }

  /** Always at the origin, so that not even the rounding depends on where it was first met. */
  private play(terrain: Terrain, column: number, row: number, passed: number, at: number): Take {
    const surroundings = new Surroundings(terrain, column, row);
    const runner = { body: bodyAt({ x: tileCentre(0), y: 0 }), legs: restedLegs() };
    const landing = tryMove(this.rules, surroundings, runner, this.move);
    const { tiles } = surroundings;
    return { at, traits: traitsOf(tiles[passed - 1] ?? 0), tiles: tiles.slice(passed), landing, branches: [] };
  }
}

/** The moves that a jump graph is built from, for one who moves by these rules. */
export interface Repertoire {
  rules: MovementRules;
  rehearsals: readonly Rehearsal[];
}

export function repertoireOf(content: Content, rules = content.rules.movement): Repertoire {
  const rehearse = (): Rehearsal[] => MOVES.map((move) => new Rehearsal(rules, move));
  return { rules, rehearsals: content.memo.recall(`rehearsals ${JSON.stringify(rules)}`, rehearse) };
}
