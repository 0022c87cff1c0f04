import type { LevelMap, Room } from '../../src/entities/index.ts';

const CELL = { w: 16, h: 2 };
/** Wide enough for `[20 treasure]`. */
const LABEL_WIDTH = 14;

/** Draws the rooms where they lie on the minimap's grid, with a line for each corridor. */
export function drawMap({ rooms }: LevelMap): string {
  const left = Math.min(...rooms.map(({ cell }) => cell.x));
  const top = Math.min(...rooms.map(({ cell }) => cell.y));
  const cornerOf = ({ cell }: Room) => ({ x: (cell.x - left) * CELL.w, y: (cell.y - top) * CELL.h });
  const lines: string[] = [];
  const write = (x: number, y: number, text: string): void => {
    const line = (lines[y] ?? '').padEnd(x);
    lines[y] = line.slice(0, x) + text + line.slice(x + text.length);
  };

  for (const room of rooms) {
    const { x, y } = cornerOf(room);
    write(x, y, `[${`${room.id} ${room.kind}`.padEnd(LABEL_WIDTH - 2)}]`);
    for (const { side, to } of room.doors) {
      const neighbour = rooms[to];
      if (!neighbour) continue;
      const end = cornerOf(neighbour);
      if (side === 'right') write(x + LABEL_WIDTH, y, '-'.repeat(end.x - x - LABEL_WIDTH));
      if (side === 'bottom') for (let row = y + 1; row < end.y; row++) write(x + LABEL_WIDTH / 2, row, '|');
    }
  }
  return lines.join('\n');
}
