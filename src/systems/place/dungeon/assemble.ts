import { type Content, DOOR_TILES, FOCUS_MARK, type RoomTemplate, type Side, TILES } from '../../../content/index.ts';
import type { Door, LevelMap, Room } from '../../../entities/index.ts';
import { type Point, type Rect, union } from '../../../rules/geometry.ts';
import { px, tileCentre, tileOf } from '../../../rules/units.ts';

/** A room before it has a position. */
export interface Plan {
  cell: Point;
  template: RoomTemplate;
  mirrored: boolean;
  links: readonly number[];
  twin?: number;
}

const DOOR_MARK = /[<>^v]/g;

function drawingOf({ template, mirrored }: Plan): string[] {
  return template.rows.map((row) => (mirrored ? [...row].reverse().join('') : row));
}

function hatchColumnOf({ template, mirrored }: Plan): number {
  return mirrored ? template.width - template.hatchColumn - DOOR_TILES : template.hatchColumn;
}

/** Along one axis, where each line of cells has its doors, so that all corridors are straight. */
function doorLines(rooms: readonly { line: number; before: number; after: number }[], gap: number): number[] {
  const lines: number[] = [];
  let edge = 0;
  for (let line = 0; rooms.some((room) => room.line >= line); line++) {
    const inLine = rooms.filter((room) => room.line === line);
    edge += Math.max(0, ...inLine.map((room) => room.before));
    lines.push(edge);
    edge += Math.max(0, ...inLine.map((room) => room.after + gap));
  }
  return lines;
}

function sideToward(from: Point, to: Point): Side {
  if (from.y === to.y) return to.x < from.x ? 'left' : 'right';
  return to.y < from.y ? 'top' : 'bottom';
}

function doorRect(plan: Plan, bounds: Rect, side: Side): Rect {
  if (side === 'left' || side === 'right') {
    const x = side === 'left' ? bounds.x : bounds.x + bounds.w - px(1);
    return { x, y: bounds.y + px(plan.template.doorRow), w: px(1), h: px(DOOR_TILES) };
  }
  const y = side === 'top' ? bounds.y : bounds.y + bounds.h - px(1);
  return { x: bounds.x + px(hatchColumnOf(plan)), y, w: px(DOOR_TILES), h: px(1) };
}

function focusOf(plan: Plan, bounds: Rect): Point | null {
  const drawing = drawingOf(plan);
  const row = drawing.findIndex((line) => line.includes(FOCUS_MARK));
  const column = drawing[row]?.indexOf(FOCUS_MARK);
  return column === undefined ? null : { x: bounds.x + tileCentre(column), y: bounds.y + px(row + 1) };
}

function placeRooms(plans: readonly Plan[], gap: number): Room[] {
  const columns = doorLines(
    plans.map((plan) => {
      const before = hatchColumnOf(plan);
      return { line: plan.cell.x, before, after: plan.template.width - before };
    }),
    gap,
  );
  const rows = doorLines(
    plans.map(({ cell, template: { doorRow, rows } }) => ({
      line: cell.y,
      before: doorRow,
      after: rows.length - doorRow,
    })),
    gap,
  );
  return plans.map((plan, id) => {
    const { cell, template, mirrored, twin = null } = plan;
    const bounds = {
      x: px((columns[cell.x] ?? 0) - hatchColumnOf(plan)),
      y: px((rows[cell.y] ?? 0) - template.doorRow),
      w: px(template.width),
      h: px(template.rows.length),
    };
    const doors = plan.links.map((to): Door => {
      const side = sideToward(cell, plans[to]?.cell ?? cell);
      return { side, to, rect: doorRect(plan, bounds, side) };
    });
    const focus = focusOf(plan, bounds);
    return { id, kind: template.kind, template: template.id, mirrored, cell, bounds, doors, focus, twin };
  });
}

function write(tiles: string[][], corner: Point, rows: readonly string[]): void {
  for (const [down, row] of rows.entries())
    tiles[tileOf(corner.y) + down]?.splice(tileOf(corner.x), row.length, ...row);
}

/** A corridor is open air; a shaft has a platform at each end and ledges to climb between them. */
function passage(area: Rect, isShaft: boolean, ledgeEvery: number): string[] {
  const height = tileOf(area.h);
  return Array.from({ length: height }, (_, row) => {
    const isLedge = isShaft && (row === 0 || (row > 1 && (height - 1 - row) % ledgeEvery === 0));
    return (isLedge ? TILES.platform : TILES.air).repeat(tileOf(area.w));
  });
}

/** Sets the rooms on one grid of tiles and digs the passages between them. Doors that lead nowhere are walled up. */
export function assemble(content: Content, region: string, plans: readonly Plan[]): LevelMap {
  const { corridor } = content.rules.encounters;
  const rooms = placeRooms(plans, corridor.length);
  const whole = rooms.map((room) => room.bounds).reduce(union, { x: 0, y: 0, w: 0, h: 0 });
  const tiles = Array.from({ length: tileOf(whole.h) }, () => Array<string>(tileOf(whole.w)).fill(TILES.solid));
  for (const room of rooms) {
    const plan = plans[room.id];
    const drawing = plan ? drawingOf(plan) : [];
    write(
      tiles,
      room.bounds,
      drawing.map((row) => row.replace(DOOR_MARK, TILES.solid).replace(FOCUS_MARK, TILES.air)),
    );
  }
  for (const room of rooms) {
    for (const { side, to, rect } of room.doors.filter(({ side }) => side === 'right' || side === 'bottom')) {
      const area = union(rect, rooms[to]?.doors.find((door) => door.to === room.id)?.rect ?? rect);
      write(tiles, area, passage(area, side === 'bottom', corridor.ledgeEvery));
    }
  }
  return { region, rows: tiles.map((row) => row.join('')), firstColumn: 0, rooms };
}
