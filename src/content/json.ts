import { type ParseError, parse, printParseErrorCode, visit } from 'jsonc-parser';
import type { z } from 'zod';
import { ContentError, validate } from './problems.ts';

function lineAndColumn(text: string, offset: number): string {
  const before = text.slice(0, offset);
  return `line ${before.split('\n').length}, column ${offset - before.lastIndexOf('\n')}`;
}

/** A parser would keep the last and silently lose the rest. */
function refuseDoubledKeys(file: string, text: string): void {
  const open: Set<string>[] = [];
  visit(text, {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, offset) {
      const place = open.at(-1)?.has(key) && lineAndColumn(text, offset);
      if (place) throw new ContentError([{ file, place, cause: `"${key}" is given twice` }]);
      open.at(-1)?.add(key);
    },
  });
}

/** An engine keeps one copy of each property name, and compares those by address instead of letter by letter. */
function shared(text: string): string | undefined {
  // In a plain `{}`, so many names would use up the shapes that the engine tracks, and slow all small objects down.
  const table: Record<string, null> = Object.create(null);
  table[text] = null;
  return Object.keys(table)[0];
}

function withSharedStrings(value: unknown): unknown {
  if (typeof value === 'string') return shared(value);
  if (value === null || typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(withSharedStrings);
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, withSharedStrings(each)]));
}

/** Reads JSON as editors save it (a byte-order mark, comments, a trailing comma) and checks it against its schema. */
export function readJson<Schema extends z.ZodType>(file: string, saved: string, schema: Schema): z.infer<Schema> {
  const text = saved.replace(/^\uFEFF/, '');
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (first) {
    const cause = printParseErrorCode(first.error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw new ContentError([{ file, place: lineAndColumn(text, first.offset), cause: `not valid JSON: ${cause}` }]);
  }
  refuseDoubledKeys(file, text);
  return validate(file, withSharedStrings(value), schema);
}
