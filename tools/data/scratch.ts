import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { DATA_DIR } from './index.ts';

/** A file's new contents, a change to its text, or null to remove it. */
type Edit = string | Uint8Array | ((text: string) => string) | null;

function applyEdits(dir: string, edits: Record<string, Edit>): string {
  for (const [file, edit] of Object.entries(edits)) {
    const path = join(dir, file);
    mkdirSync(dirname(path), { recursive: true });
    if (edit === null) rmSync(path);
    else writeFileSync(path, typeof edit === 'function' ? edit(readFileSync(path, 'utf8')) : edit);
  }
  return dir;
}

/** A folder of these files that lasts as long as the current test. */
export function scratchFolder(files: Record<string, Edit> = {}): string {
  const dir = mkdtempSync(join(tmpdir(), 'lanternfall-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  return applyEdits(dir, files);
}

/** An edited copy of the data folder that lasts as long as the current test. */
export function scratchData(edits: Record<string, Edit> = {}): string {
  const dir = scratchFolder();
  cpSync(DATA_DIR, dir, { recursive: true });
  return applyEdits(dir, edits);
}
