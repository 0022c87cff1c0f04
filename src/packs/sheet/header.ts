import { distance } from 'fastest-levenshtein';
import { ContentError } from '../../content/index.ts';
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
  const [typed, meant] = [fold(cell), fold(name)];
  const allowed = Math.min(MOST_SLIPS, Math.ceil(name.length / LETTERS_PER_SLIP));
  // With another first letter it is another word, as weight is to height.
  return typed[0] === meant[0] && distance(typed, meant) <= allowed;
}

/** Other columns are allowed, but a misspelt one is refused, since its values would become defaults. */
export function readHeader(file: string, row: Row, columns: readonly Column[]): Header {
  const folded = row.cells.map(fold);
  const placed = columns.map((column) => ({ column, index: folded.indexOf(fold(column.name)) }));
  const found = placed.filter(({ index }) => index >= 0);
  const absent = placed.filter(({ index }) => index < 0).map(({ column }) => column);
  const known = columns.map(({ name }) => fold(name));
  const others = row.cells.filter((cell) => cell && !isComment(cell) && !known.includes(fold(cell)));

  const faults: [column: string, cause: string][] = [];
  for (const { column, index } of found) {
    if (folded.lastIndexOf(fold(column.name)) !== index) faults.push([column.name, 'two columns have this name']);
  }
  for (const cell of others) {
    const meant = absent.find((column) => isMisspelling(cell, column));
    if (meant) faults.push([cell, `there is no such column: did you mean ${meant.name}?`]);
  }
  for (const column of absent.filter(({ required }) => required)) {
    if (!others.some((cell) => isMisspelling(cell, column))) faults.push([column.name, 'this column is missing']);
  }
  if (faults.length === 0) return { found, others };
  throw new ContentError(faults.map(([name, cause]) => ({ file, place: `row ${row.number}, column ${name}`, cause })));
}
