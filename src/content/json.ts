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

/** Reads JSON as editors save it: a byte-order mark, comments and a trailing comma are allowed. */
export function parseJson(file: string, saved: string): unknown {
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
  return withSharedStrings(value);
}

export function readJson<Schema extends z.ZodType>(file: string, saved: string, schema: Schema): z.infer<Schema> {
  return validate(file, parseJson(file, saved), schema);
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** JSON Merge Patch: objects are merged key by key, null removes a key, and any other value replaces the old one. */
export function mergePatch(value: unknown, patch: unknown): unknown {
  if (!isObject(patch)) return patch;
  const merged = new Map(isObject(value) ? Object.entries(value) : []);
  for (const [key, change] of Object.entries(patch)) {
    if (change === null) merged.delete(key);
    else merged.set(key, mergePatch(merged.get(key), change));
  }
  return Object.fromEntries(merged);
}
