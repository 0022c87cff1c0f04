import { z } from 'zod';
import { faultOfLedger, LEDGER_MARK, ledgersIn } from './ledgerMarks.ts';
import { faultOfRoof, MARKET_TILES, roofTracksIn } from './marketMarks.ts';
import { contentError, validate } from './problems.ts';
import { id } from './schemas/common.ts';

export const ROOM_KINDS = [
  'start',
  'horde',
  'duel',
  'elite',
  'treasure',
  'shop',
  'rest',
  'event',
  'boss',
  'exit',
] as const;
export type RoomKind = (typeof ROOM_KINDS)[number];

/** The characters of a map's rows. */
export const TILES = {
  air: '.',
  solid: '#',
  platform: '=',
  spikes: 'x',
  fence: '|',
  furniture: 'F',
  crumble: '%',
  ...MARKET_TILES,
  updraft: 'u',
  stalk: 'Y',
  pivot: 'O',
  ledger: LEDGER_MARK,
  tide: '~',
  turtle: 'T',
} as const;
/** Each kind of place has drawings for its own tiles only. */
const { air, solid, platform, fence, furniture, ...devices } = TILES;
export const LAND_TILES = [air, solid, platform, fence, furniture];
export const DUNGEON_TILES = [air, solid, platform, ...Object.values(devices)];
export const DOOR_MARKS = { left: '<', right: '>', top: '^', bottom: 'v' } as const;
export type Side = keyof typeof DOOR_MARKS;
export const SIDES: readonly Side[] = ['left', 'right', 'top', 'bottom'];
/** A room's landmark: where the hero starts, the line-up waits, or the chest, fire or gate stands. */
export const FOCUS_MARK = '@';
export const DOOR_TILES = 4;

export interface RoomTemplate {
  id: string;
  kind: RoomKind;
  /** `practice` keeps a room out of every generated map. */
  region: string;
  rows: string[];
  width: number;
  /** The first row of both side doors, and the first column of both hatches. */
  doorRow: number;
  hatchColumn: number;
}

const headerSchema = z.strictObject({ kind: z.enum(ROOM_KINDS), region: id });
const HEADER_LINE = /^\s*(\w+)\s*:\s*(.*)$/;
const INSIDE_MARKS = [...DUNGEON_TILES, FOCUS_MARK];

/** What the outer wall must show at a tile, or null inside the room. */
function wallMark({ rows, width, doorRow, hatchColumn }: RoomTemplate, column: number, row: number): string | null {
  const atDoor = row >= doorRow && row < doorRow + DOOR_TILES;
  const atHatch = column >= hatchColumn && column < hatchColumn + DOOR_TILES;
  if (column === 0) return atDoor ? DOOR_MARKS.left : TILES.solid;
  if (column === width - 1) return atDoor ? DOOR_MARKS.right : TILES.solid;
  if (row === 0) return atHatch ? DOOR_MARKS.top : TILES.solid;
  if (row === rows.length - 1) return atHatch ? DOOR_MARKS.bottom : TILES.solid;
  return null;
}

/** Whether a tide line ends at this tile with a gap in the wall beside its water. */
function leaksAt({ rows }: RoomTemplate, column: number, row: number): boolean {
  const floor = rows.findIndex((marks, below) => below > row && marks[column] === TILES.solid);
  return [column - 1, column + 1].some(
    (side) => rows[row]?.[side] !== TILES.tide && rows.slice(row, floor).some((marks) => marks[side] !== TILES.solid),
  );
}

function faultAt(template: RoomTemplate, column: number, row: number, mark: string): string | null {
  const wall = wallMark(template, column, row);
  if (wall !== null) {
    const rule = `the wall is solid but for four doors of ${DOOR_TILES} tiles, each opposite another`;
    return mark === wall ? null : `expected "${wall}" but found "${mark}": ${rule}`;
  }
  if (!INSIDE_MARKS.includes(mark)) return `"${mark}" is not a tile (use ${INSIDE_MARKS.join(' ')})`;
  if (mark === TILES.tide && leaksAt(template, column, row))
    return `"${mark}" must end at a wall of "#" that reaches the floor`;
  const needsFloor = mark === FOCUS_MARK || mark === TILES.spikes;
  return needsFloor && template.rows[row + 1]?.[column] !== TILES.solid ? `"${mark}" must stand on "#"` : null;
}

/** Reads a room drawn as text: `key: value` lines, then the drawing. */
export function parseRoomTemplate(file: string, templateId: string, text: string): RoomTemplate {
  const lines = text
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({ text: line.trim(), number: index + 1 }))
    .filter((line) => line.text !== '');
  const fields = lines.map((line) => HEADER_LINE.exec(line.text)).filter((match) => match !== null);
  const header = validate(file, Object.fromEntries(fields.map(([, key, value]) => [key, value])), headerSchema);
  const drawing = lines.filter((line) => !HEADER_LINE.test(line.text));
  const refuse = (place: string, cause: string) => contentError(file, place, cause);

  const rows = drawing.map((line) => line.text);
  const width = rows[0]?.length ?? 0;
  const doorRow = rows.findIndex((row) => row.startsWith(DOOR_MARKS.left));
  const hatchColumn = rows[0]?.indexOf(DOOR_MARKS.top) ?? -1;
  if (doorRow < 1 || doorRow + DOOR_TILES >= rows.length || hatchColumn < 1 || hatchColumn + DOOR_TILES >= width) {
    throw refuse('drawing', `a room needs a door of ${DOOR_TILES} tiles in each wall, drawn with < > ^ v`);
  }
  const template = { id: templateId, ...header, rows, width, doorRow, hatchColumn };
  for (const [row, line] of drawing.entries()) {
    if (line.text.length !== width)
      throw refuse(`line ${line.number}`, `it is ${line.text.length} tiles wide, not ${width}`);
    for (const [column, mark] of [...line.text].entries()) {
      const fault = faultAt(template, column, row, mark);
      if (fault) throw refuse(`line ${line.number}, column ${column + 1}`, fault);
    }
  }
  for (const track of roofTracksIn(rows)) {
    const fault = faultOfRoof(rows, track, TILES.solid);
    if (fault) throw refuse(`line ${drawing[track.row]?.number}, column ${track.column + 1}`, fault);
  }
  for (const ledger of ledgersIn(rows)) {
    const fault = faultOfLedger(rows, ledger, TILES.solid);
    if (fault) throw refuse(`line ${drawing[ledger.row]?.number}, column ${ledger.column + 1}`, fault);
  }
  const marks = rows.join('').split(FOCUS_MARK).length - 1;
  const wanted = header.kind === 'horde' ? 0 : 1;
  if (marks !== wanted) throw refuse('drawing', `a ${header.kind} room needs ${wanted} "${FOCUS_MARK}", not ${marks}`);
  return template;
}
