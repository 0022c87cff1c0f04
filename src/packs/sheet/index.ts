import type { z } from 'zod';
import { ContentError, contentError, type Problem } from '../../content/index.ts';
import { type Cell, describeIssue, readCell, type Spelling } from './cell.ts';
import { columnsOf } from './columns.ts';
import { type Grid, type Row, readGrid } from './grid.ts';
import { type Header, readHeader } from './header.ts';
import { decimalMarkOf } from './numbers.ts';

/** A row's filled cells, in the schema's order. Blank ones are left out, so that defaults live in one place. */
type Cells = Record<string, Cell>;

export interface SheetOptions {
  knownIds?: readonly string[];
  /** Allows a sheet with no id column, whose rows then go by their numbers. */
  idsOptional?: boolean;
  /** Hears of the columns that are left unread. */
  warn?: (message: string) => void;
}

interface Layout {
  file: string;
  schema: z.ZodObject;
  grid: Grid;
  header: Header;
  spelling: Spelling;
}

const ID = 'id';

function strayCell({ file, grid }: Layout, row: Row): Problem | undefined {
  const index = row.cells.findIndex((text, at) => text && !grid.header.cells[at]);
  if (index < 0) return undefined;
  const hint = grid.delimiter === ',' ? ' (a number with a decimal comma needs quotes)' : '';
  const cause = `"${row.cells[index]}" has no header above it${hint}`;
  return { file, place: `row ${row.number}, column ${index + 1}`, cause };
}

function readRow({ file, schema, header, spelling }: Layout, row: Row): { cells: Cells; problems: Problem[] } {
  const texts = new Map(header.found.map(({ column, index }) => [column.name, row.cells[index] ?? '']));
  const cells: Cells = texts.has(ID) ? {} : { [ID]: `row${row.number}` };
  const faults = new Map<string, string>();
  for (const { column } of header.found) {
    const text = texts.get(column.name);
    if (!text) continue;
    const reading = readCell(text, column, spelling);
    if ('fault' in reading) faults.set(column.name, reading.fault);
    else cells[column.name] = reading.value;
  }
  for (const { path, message } of schema.safeParse(cells, { error: describeIssue }).error?.issues ?? []) {
    const name = String(path[0] ?? ID);
    if (!faults.has(name)) faults.set(name, message);
  }
  const problems = [...faults].map(([name, fault]) => ({
    file,
    place: `row ${row.number}, column ${name}`,
    cause: texts.get(name) ? `${JSON.stringify(texts.get(name))}: ${fault}` : fault,
  }));
  return { cells, problems };
}

function readRows(layout: Layout): Cells[] {
  const rows: Cells[] = [];
  const problems: Problem[] = [];
  const rowOfId = new Map<string, number>();
  for (const row of layout.grid.rows) {
    const stray = strayCell(layout, row);
    const read = stray ? { cells: {}, problems: [stray] } : readRow(layout, row);
    rows.push(read.cells);
    problems.push(...read.problems);
    const id = read.cells[ID];
    if (id === undefined) continue;
    const key = String(id).toLowerCase();
    const first = rowOfId.get(key);
    const place = `row ${row.number}, column ${ID}`;
    if (first) problems.push({ file: layout.file, place, cause: `"${id}" is already the id of row ${first}` });
    else rowOfId.set(key, row.number);
  }
  if (problems.length > 0) throw new ContentError(problems);
  return rows;
}

/** Reads a sheet as spreadsheets save it. Throws a `ContentError` with the row, column and cause of each wrong cell. */
export function readSheet(
  file: string,
  text: string,
  schema: z.ZodObject,
  { knownIds = [], idsOptional = false, warn }: SheetOptions = {},
): Cells[] {
  const columns = columnsOf(schema).map((each) =>
    idsOptional && each.name === ID ? { ...each, required: false } : each,
  );
  const grid = readGrid(file, text, columns);
  const header = readHeader(file, grid.header, columns);
  if (grid.rows.length === 0)
    throw contentError(file, `row ${grid.header.number + 1}`, 'there is no row under the header');
  const numbers = header.found
    .filter(({ column }) => column.kind === 'number')
    .flatMap(({ index }) => grid.rows.map(({ cells }) => cells[index] ?? ''));
  const spelling = { knownIds, decimalMark: decimalMarkOf(numbers, grid.delimiter) };
  const rows = readRows({ file, schema, grid, header, spelling });
  if (header.others.length > 0) warn?.(`${file}: these columns are not used: ${header.others.join(', ')}`);
  return rows;
}
