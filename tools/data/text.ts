import { readFileSync } from 'node:fs';
import { contentError } from '../../src/content/index.ts';
import { roughTextOf, textOf } from '../../src/packs/text.ts';

export { contentError as refusal };

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  ERR_FS_FILE_TOO_LARGE: 'the file is too large to read',
  EACCES: 'permission to read it was denied',
};

/** For a terminal: a control code from a seed, an id or a file is shown as its escape, as JSON would write it. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function printWarning(message: string): void {
  console.warn(printable(message));
}

export function readBytes(path: string, file = path): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    const cause = error instanceof Error && 'code' in error && FILE_FAULTS[String(error.code)];
    throw cause ? contentError(file, 'whole file', cause) : error;
  }
}

/** A file's text, which may hold characters that could not be read. Errors call it `file`. */
export function readRoughText(path: string, file = path): string {
  return roughTextOf(file, readBytes(path, file));
}

/** The same, for a file whose every character counts. */
export function readText(path: string, file = path): string {
  return textOf(file, readBytes(path, file));
}
