import type { Content, MovementRules } from '../../../content/index.ts';
import { bodyAt, type Move, restedLegs } from '../../../entities/index.ts';
import { tileCentre } from '../../../rules/units.ts';
import { Terrain, TRAIT, type Trait } from '../terrain/index.ts';
import { type Landing, MOVES, tryMove } from './moves.ts';

/** A move looks at a few tiles at a time, and again and again. So many slots each way tell those apart. */
const RECENT = 8;

/** What a body feels of any tile that it meets. That a tile is a floor matters only to feet that come down on it. */
const FELT = TRAIT.solid | TRAIT.sharp | TRAIT.lifts | TRAIT.springs;
const UNDERFOOT = FELT | TRAIT.floor;

/**
 * A look at a tile as one small integer, since an act's rehearsals keep a great many: its column and row, the traits
 * that were looked for, and those of them that were found.
 */
const placeOf = (column: number, row: number): number => (column << 8) | (row & 0xff);
const lookAt = (place: number, sought: number, found: number): number => (place << 16) | (sought << 8) | found;
const placeIn = (look: number): number => look >> 16;
const columnIn = (look: number): number => look >> 24;
const rowIn = (look: number): number => (look << 8) >> 24;
const soughtIn = (look: number): number => (look >> 8) & 0xff;
const foundIn = (look: number): number => look & 0xff;
/** It sought nothing, so it answers nothing. */
const NO_LOOK = 0;

/** A stretch of one playing of a move, up to its end. */
interface Take {
  /** In order. */
  looks: readonly number[];
  landing: Landing | null;
  /** How many looks into its parent it parts from it, and what it finds there instead, as one integer. */
  parting: number;
  /** Its branches are a list, linked by `sibling`. */
  branch: Take | null;
  sibling: Take | null;
}

/** The one that is found moves to the front, so the common ones are found soon. */
function branchAt(take: Take, parting: number): Take | null {
  let before: Take | null = null;
  let { branch } = take;
  while (branch && branch.parting !== parting) {
    before = branch;
    branch = branch.sibling;
  }
  if (!branch || !before) return branch;
  before.sibling = branch.sibling;
  return addBranch(take, branch);
}

function addBranch(take: Take, branch: Take): Take {
  branch.sibling = take.branch;
  take.branch = branch;
  return branch;
}

/** The terrain as seen from one tile, which notes what is looked at. */
class Surroundings extends Terrain {
  private terrain: Terrain = this;
  private column = 0;
  private row = 0;
  private readonly looks: number[] = [];
  private count = 0;
  private readonly recent = new Array<number>(RECENT * RECENT).fill(NO_LOOK);
  private readonly lastWalls = { corner: 0, extent: NO_LOOK, answer: false };
  private readonly lastOther = { corner: 0, extent: NO_LOOK, answer: false };

  constructor() {
    super({ region: '', rows: [], firstColumn: 0, rooms: [] });
  }

  standOn(terrain: Terrain, column: number, row: number): void {
    this.terrain = terrain;
    this.column = column;
    this.row = row;
    this.count = 0;
    this.recent.fill(NO_LOOK);
    this.lastWalls.extent = NO_LOOK;
    this.lastOther.extent = NO_LOOK;
  }

  looksAfter(passed: number): number[] {
    return this.looks.slice(passed, this.count);
  }

  protected override has(column: number, row: number, trait: Trait): boolean {
    const slot = (column & (RECENT - 1)) * RECENT + (row & (RECENT - 1));
    const place = placeOf(column, row);
    let look = this.recent[slot] ?? NO_LOOK;
    if (placeIn(look) !== place || (soughtIn(look) & trait) === 0) {
      const sought = trait === TRAIT.floor ? UNDERFOOT : FELT;
      look = lookAt(place, sought, this.terrain.traitsAt(this.column + column, this.row + row) & sought);
      this.recent[slot] = look;
      this.looks[this.count++] = look;
    }
    return (look & trait) !== 0;
  }

  protected override anyIn(
    firstColumn: number,
    lastColumn: number,
    firstRow: number,
    lastRow: number,
    trait: Trait,
  ): boolean {
    // From one tick to the next a body is mostly over the same tiles.
    const last = trait === TRAIT.solid ? this.lastWalls : this.lastOther;
    const corner = placeOf(firstColumn, firstRow);
    const extent = lookAt(placeOf(lastColumn, lastRow), trait, 0);
    if (last.corner !== corner || last.extent !== extent) {
      last.corner = corner;
      last.extent = extent;
      last.answer = this.anyTileByTile(firstColumn, lastColumn, firstRow, lastRow, trait);
    }
    return last.answer;
  }
}

/**
 * A move goes the same way wherever the tiles that it looks at are the same, and most places are like some other. So
 * each playing is kept, in a tree that branches where the tiles differ, and only new surroundings are really played.
 */
export class Rehearsal {
  private first: Take | null = null;
  private readonly surroundings = new Surroundings();

  constructor(
    private readonly rules: MovementRules,
    readonly move: Move,
  ) {}

  /** As `tryMove` from a standstill on the middle of that floor tile. The landing is measured from its top left corner. */
  tryFrom(terrain: Terrain, column: number, row: number): Landing | null {
    this.first ??= this.play(terrain, column, row, 0, 0);
    let take = this.first;
    let { looks } = take;
    let passed = 0;
    for (let at = 0; at < looks.length; ) {
      const look = looks[at++] ?? NO_LOOK;
      const found = terrain.traitsAt(column + columnIn(look), row + rowIn(look)) & soughtIn(look);
      if (found === foundIn(look)) continue;
      passed += at;
      const parting = (at << 8) | found;
      take = branchAt(take, parting) ?? addBranch(take, this.play(terrain, column, row, passed, parting));
      looks = take.looks;
      at = 0;
    }
    return take.landing;
  }

  /** Always at the origin, so that not even the rounding depends on where it was first met. */
  private play(terrain: Terrain, column: number, row: number, passed: number, parting: number): Take {
    const { surroundings } = this;
    surroundings.standOn(terrain, column, row);
    const runner = { body: bodyAt({ x: tileCentre(0), y: 0 }), legs: restedLegs() };
    const landing = tryMove(this.rules, surroundings, runner, this.move);
    return { looks: surroundings.looksAfter(passed), landing, parting, branch: null, sibling: null };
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
