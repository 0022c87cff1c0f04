import { distance } from 'fastest-levenshtein';
import { ContentError } from '../../../src/content/index.ts';
import { type Column, fold } from './columns.ts';
import { isComment, type Row } from './grid.ts';

export interface Header {
  /** Where each of the schema's columns lies, in the schema's order. */
  found: { column: Column; index: number }[];
  /** The headers that the schema does not know. */
  others: string[];
}

const LETTERS_PER_SLIP = 4;
const MOST_SLIPS = 2;

function isMisspelling(cell: string, { name }: Column): boolean {
  return distance(fold(cell), fold(name)) <= Math.min(MOST_SLIPS, Math.ceil(name.length / LETTERS_PER_SLIP));
}

/** A misspelt column is refused even where others are allowed, since its values would silently become defaults. */
export function readHeader(file: string, row: Row, columns: readonly Column[], allowOthers: boolean): Header {
  const folded = row.cells.map(fold);
  const placed = columns.map((column) => ({ column, index: folded.indexOf(fold(column.name)) }));
  const found = placed.filter(({ index }) => index >= 0);
  const absent = placed.filter(({ index }) => index < 0).map(({ column }) => column);
  const known = columns.map(({ name }) => name);
  const others = row.cells.filter((cell) => cell && !isComment(cell) && !known.map(fold).includes(fold(cell)));

  const faults: [column: string, cause: string][] = [];
  for (const { column, index } of found) {
    if (folded.lastIndexOf(fold(column.name)) !== index) faults.push([column.name, 'two columns have this name']);
  }
  for (const cell of others) {
    const meant = absent.find((column) => isMisspelling(cell, column));
    if (meant) faults.push([cell, `there is no such column: did you mean ${meant.name}?`]);
    else if (!allowOthers) faults.push([cell, `there is no such column (known: ${known.join(', ')})`]);
  }
  for (const column of absent.filter(({ required }) => required)) {
    if (!others.some((cell) => isMisspelling(cell, column))) faults.push([column.name, 'this column is missing']);
  }
  if (faults.length === 0) return { found, others };
  throw new ContentError(faults.map(([name, cause]) => ({ file, place: `row ${row.number}, column ${name}`, cause })));
}
