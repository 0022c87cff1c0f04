import { join } from 'node:path';
import { crossCheck } from '../../src/content/crossCheck.ts';
import { type Content, ContentError, type ContentFiles, ContentReader, readContent } from '../../src/content/index.ts';
import { mergePatch, parseJson } from '../../src/content/json.ts';
import { KINDS } from '../../src/systems/index.ts';
import { readDataFolder } from '../data/index.ts';
import { ROOT } from '../root.ts';

/** By path in the pack: the values to change in a JSON file, or a file's whole text. */
export type Tuning = Record<string, object | string>;

/** In these, a field that the frozen pack is too old to have comes from `data/`. */
const SETTINGS = /^(rules\/.*|abilities|features|feedback|messages|village|wilds)\.json$/;
/** These come from `data/`, and so may name what the frozen pack lacks. */
const NOT_FROZEN = /^(scenarios\/|looks\/|sounds\.json)/;

const shippedFiles = readDataFolder();
const frozenPack = readDataFolder(join(ROOT, 'tools/testing/frozen'), console.warn, [shippedFiles]);

/** The frozen pack's numbers, tables and rooms, with the words, looks and scenarios of `files`. */
export function freeze(files: ContentFiles): ContentFiles {
  const rest = Object.entries(files).filter(([file]) => !/^(rooms|lines)\//.test(file));
  const frozen = Object.entries(frozenPack).map(([file, text]) => [
    file,
    SETTINGS.test(file)
      ? JSON.stringify(mergePatch(parseJson(file, files[file] ?? '{}'), parseJson(file, text)))
      : text,
  ]);
  return Object.fromEntries([...rest, ...frozen]);
}

/** Checked as the real content is. Of the files that are not frozen, only those that were `changed` are. */
export function contentFrom(files: ContentFiles, changed: readonly string[]): Content {
  const content = readContent(new ContentReader([files]), KINDS);
  const problems = [...crossCheck(content)].filter(({ file }) => !NOT_FROZEN.test(file) || changed.includes(file));
  if (problems.length > 0) throw new ContentError(problems);
  content.memo.keepForManyRuns();
  return content;
}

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

const frozenFiles = freeze(shippedFiles);
const parsed = new Map<string, Content>();

/** The frozen content with some of it changed. */
export function tuned(tuning: Tuning): Content {
  const key = JSON.stringify(tuning);
  const { base, ...changes } = tuning;
  const files = base === 'data' ? shippedFiles : frozenFiles;
  const changed = Object.entries(changes).map(([path, change]) => [
    path,
    typeof change === 'string' ? change : JSON.stringify(patched(parseJson(path, files[path] ?? '{}'), change)),
  ]);
  const result = parsed.get(key) ?? contentFrom({ ...files, ...Object.fromEntries(changed) }, Object.keys(changes));
  parsed.set(key, result);
  return result;
}

/** What tests of mechanics run on. Tuning `data/`, or adding to it, does not change it. */
export const content: Content = tuned({});
