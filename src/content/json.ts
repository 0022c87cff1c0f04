import { type ParseError, parse, printParseErrorCode, visit } from 'jsonc-parser';
import type { z } from 'zod';
import { contentError, validate } from './problems.ts';

function lineAndColumn(text: string, offset: number): string {
  const before = text.slice(0, offset);
  return `line ${before.split('\n').length}, column ${offset - before.lastIndexOf('\n')}`;
}

/** For every content file. What is looped over has a lower bound of its own, in its schema. */
export const JSON_LIMITS = { depth: 32, entries: 1000, number: 1e9 } as const;

/**
 * Every key in a file that keeps the limits. It comes before parsing, which recurses, and which would keep the last of a
 * doubled key and silently lose the rest.
 */
export function checkedKeysOf(file: string, text: string): string[] {
  const keys: string[] = [];
  const open: { keys: Set<string>; entries: number }[] = [];
  function refuse(offset: number, cause: string): never {
    throw contentError(file, lineAndColumn(text, offset), cause);
  }
  function enter(offset: number): void {
    if (open.push({ keys: new Set(), entries: 1 }) > JSON_LIMITS.depth) {
      refuse(offset, `this is nested deeper than the limit of ${JSON_LIMITS.depth} levels`);
    }
  }
  visit(text, {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onObjectProperty(key, offset) {
      if (open.at(-1)?.keys.has(key)) refuse(offset, `"${key}" is given twice`);
      open.at(-1)?.keys.add(key);
      keys.push(key);
    },
    onSeparator(mark, offset) {
      const within = open.at(-1);
      if (mark === ',' && within && ++within.entries > JSON_LIMITS.entries) {
        refuse(offset, `there are more entries here than the limit of ${JSON_LIMITS.entries}`);
      }
    },
    onLiteralValue(value, offset) {
      if (typeof value === 'number' && Math.abs(value) > JSON_LIMITS.number) {
        refuse(offset, `this number is past the limit of ${JSON_LIMITS.number}`);
      }
    },
  });
  return keys;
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
  checkedKeysOf(file, text);
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (first) {
    const cause = printParseErrorCode(first.error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw contentError(file, lineAndColumn(text, first.offset), `not valid JSON: ${cause}`);
  }
  return withSharedStrings(value);
}

export function readJson<Schema extends z.ZodType>(file: string, saved: string, schema: Schema): z.infer<Schema> {
  return validate(file, parseJson(file, saved), schema);
}

export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** After a key, it asks to add to what is there instead of replacing it, so that two packs can add to one list. */
export const ADDS = '+';

/**
 * JSON Merge Patch: objects are merged key by key, null removes a key, and any other value replaces the old one. But a
 * list under `key+` is added to the end of the list under `key`.
 */
export function mergePatch(value: unknown, patch: unknown): unknown {
  if (!isObject(patch)) return patch;
  const merged = new Map(isObject(value) ? Object.entries(value) : []);
  for (const [key, change] of Object.entries(patch)) {
    const list = key.slice(0, -ADDS.length);
    if (change === null) merged.delete(key);
    else if (key.endsWith(ADDS) && Array.isArray(change)) merged.set(list, [merged.get(list) ?? [], change].flat());
    else merged.set(key, mergePatch(merged.get(key), change));
  }
  return Object.fromEntries(merged);
}
