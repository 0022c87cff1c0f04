export type DecimalMark = '.' | ',';

const MARKS: readonly DecimalMark[] = ['.', ','];
const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}([,\s'’]\d{3})+(\.\d*)?$/;

function readWith(text: string, mark: DecimalMark): number | undefined {
  const signed = text.normalize('NFKC').replace(/^[−–]/, '-');
  const dotted = mark === '.' ? signed : signed.replace(/[.,]/g, (each) => (each === ',' ? '.' : ','));
  const plain = GROUPED.test(dotted) ? dotted.replace(/[,\s'’]/g, '') : dotted;
  return PLAIN.test(plain) ? Number(plain) : undefined;
}

/** The numbers that a cell may mean: none, one, or two for the likes of `1,500` in a sheet with no known mark. */
export function readNumber(text: string, sheetMark?: DecimalMark): number[] {
  const preferred = sheetMark && readWith(text, sheetMark);
  if (preferred !== undefined) return [preferred];
  return [...new Set(MARKS.map((mark) => readWith(text, mark)))].filter((value) => value !== undefined);
}

/** The mark that a sheet's clear numbers agree on. With no sign of a comma as the mark, a plain CSV uses the dot. */
export function decimalMarkOf(numbers: readonly string[], delimiter: string): DecimalMark | undefined {
  const shown = MARKS.filter((mark) =>
    numbers.some((text) => text.includes(mark) && readWith(text, mark) !== undefined && readNumber(text).length === 1),
  );
  if (shown.length === 1) return shown[0];
  return delimiter === ',' && !numbers.some((text) => text.includes(',')) ? '.' : undefined;
}
