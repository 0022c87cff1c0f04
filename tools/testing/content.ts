import { type Content, parseContent } from '../../src/content/index.ts';
import { KINDS } from '../../src/systems/index.ts';
import { readDataFolder } from '../data/index.ts';

/** By path in `data/`: the values to change in a JSON file, or a file's whole text. */
export type Tuning = Record<string, object | string>;

const files = readDataFolder();

export const content: Content = parseContent([files], KINDS);

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Objects are merged. A list is replaced by a list, or has its rows changed by an object of their ids. */
function patched(value: unknown, patch: unknown): unknown {
  if (!isRecord(patch)) return patch;
  if (Array.isArray(value)) {
    const unknown = Object.keys(patch).find((id) => !value.some((row) => row.id === id));
    if (unknown) throw new Error(`There is no row "${unknown}" to change`);
    return value.map((row) => patched(row, patch[row.id] ?? {}));
  }
  const before = isRecord(value) ? value : {};
  const changes = Object.entries(patch).map(([key, change]) => [key, patched(before[key], change)]);
  return { ...before, ...Object.fromEntries(changes) };
}

const parsed = new Map([['{}', content]]);

/** The game's content with some of it changed, and checked as the real content is. */
export function tuned(tuning: Tuning): Content {
  const key = JSON.stringify(tuning);
  const changed = Object.entries(tuning).map(([path, change]) => [
    path,
    typeof change === 'string' ? change : JSON.stringify(patched(JSON.parse(files[path] ?? '{}'), change)),
  ]);
  const result = parsed.get(key) ?? parseContent([{ ...files, ...Object.fromEntries(changed) }], KINDS);
  parsed.set(key, result);
  return result;
}
