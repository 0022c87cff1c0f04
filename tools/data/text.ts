import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { ContentError } from '../../src/content/index.ts';

/** What a decoder puts in place of bytes that are not text. */
export const UNREADABLE = '\uFFFD';
export const SAVE_AS_UNICODE = 'this text is neither UTF-8 nor UTF-16: save the file as UTF-8';

/** For a file that people edit. */
const MOST_MEGABYTES = 4;

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  ERR_FS_FILE_TOO_LARGE: 'the file is too large to read',
  EACCES: 'permission to read it was denied',
};

export function refusal(file: string, place: string, cause: string): ContentError {
  return new ContentError([{ file, place, cause }]);
}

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
    throw cause ? refusal(file, 'whole file', cause) : error;
  }
}

/** A file's text, with no byte-order mark and LF line ends. It may hold `UNREADABLE`. Errors call it `file`. */
export function readRoughText(path: string, file = path): string {
  const bytes = readBytes(path, file);
  if (bytes.length > MOST_MEGABYTES * 1_000_000) {
    throw refusal(file, 'whole file', `it is larger than the limit of ${MOST_MEGABYTES} MB`);
  }
  const text = legacyHookDecode(bytes);
  if (text.includes('\0')) {
    throw refusal(
      file,
      'whole file',
      'this is not UTF-8 text, nor UTF-16 with a byte-order mark (a workbook must be saved as CSV)',
    );
  }
  return text.replace(/\r+\n|\r/g, '\n');
}

/** The same, for a file whose every character counts. */
export function readText(path: string, file = path): string {
  const text = readRoughText(path, file);
  const line = text.split('\n').findIndex((each) => each.includes(UNREADABLE));
  if (line >= 0) throw refusal(file, `line ${line + 1}`, SAVE_AS_UNICODE);
  return text;
}
