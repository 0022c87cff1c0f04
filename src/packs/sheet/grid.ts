import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { contentError } from '../../content/index.ts';
import { minBy } from '../../rules/geometry.ts';
import { type Column, fold } from './columns.ts';

export interface Row {
  /** As a spreadsheet counts it: title and blank rows too. */
  number: number;
  cells: string[];
}

export interface Grid {
  delimiter: string;
  header: Row;
  rows: Row[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const INVISIBLE = /[\u200B-\u200D\u2060\uFEFF]/g;
/** The parser leaves the quotes on a cell that has spaces after them. */
const QUOTED_THEN_SPACES = /^"(.*)"\s+$/s;

function tidy(cell: string): string {
  return cell.replace(QUOTED_THEN_SPACES, '$1').replace(INVISIBLE, '').trim();
}

/** The rows up to the end, or up to a fault in the quoting. */
function split(text: string, delimiter: string): { rows: Row[]; broken: boolean } {
  const rows: Row[] = [];
  const keep = (cells: string[]): null => {
    rows.push({ number: rows.length + 1, cells: cells.map(tidy) });
    return null;
  };
  try {
    parse(text, { delimiter, ltrim: true, relax_column_count: true, relax_quotes: true, on_record: keep });
    return { rows, broken: false };
  } catch (error) {
    if (error instanceof CsvError) return { rows, broken: true };
    throw error;
  }
}

/** A note to the reader: its column or row is not part of the sheet. */
export function isComment(cell: string): boolean {
  return /^#(\s|$)/.test(cell);
}

/** Finds the delimiter and the header together: they are the pair that names the most columns. */
export function readGrid(file: string, text: string, columns: readonly Column[]): Grid {
  const names = new Set(columns.map(({ name }) => fold(name)));
  const namedIn = ({ cells }: Row): number => new Set(cells.map(fold).filter((cell) => names.has(cell))).size;
  const readings = DELIMITERS.flatMap((delimiter) => {
    const { rows, broken } = split(text, delimiter);
    const header = minBy(rows, (row) => -namedIn(row));
    return header && namedIn(header) > 0 ? [{ delimiter, header, rows, broken }] : [];
  });
  const best = minBy(readings, ({ header }) => -namedIn(header));
  if (!best) {
    const required = columns.filter((column) => column.required).map(({ name }) => name);
    const cause = text.trim() ? `no row names the columns (${required.join(', ')}, …)` : 'the sheet is empty';
    throw contentError(file, 'header', cause);
  }
  const { delimiter, header, rows, broken } = best;
  if (broken) throw contentError(file, `row ${rows.length + 1}`, 'a quote opens here and is never closed');
  const isData = ({ cells }: Row): boolean =>
    cells.some(Boolean) && !isComment(cells[0] ?? '') && cells.join() !== header.cells.join();
  return { delimiter, header, rows: rows.slice(header.number).filter(isData) };
}
