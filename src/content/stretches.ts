/** Tiles side by side, counted from the top left of the rows that they were read from. */
export interface Stretch {
  column: number;
  row: number;
  length: number;
}

/** Each unbroken run of one of the marks, in reading order. */
export function stretchesOf(rows: readonly string[], ...marks: string[]): Stretch[] {
  const run = new RegExp(marks.map((mark) => `[${mark.replace(/\W/, '\\$&')}]+`).join('|'), 'g');
  return rows.flatMap((line, row) =>
    [...line.matchAll(run)].map(({ index, 0: found }) => ({ column: index, row, length: found.length })),
  );
}
