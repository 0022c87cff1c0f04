import { readFileSync } from 'node:fs';
import { ContentError } from '../../src/content/index.ts';

/** What a decoder puts in place of bytes that are not text. */
export const UNREADABLE = '\uFFFD';
export const SAVE_AS_UNICODE = 'this text is neither UTF-8 nor UTF-16: save the file as UTF-8';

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

/** UTF-16 shows in its byte-order mark or, without one, in the zero half of its first letter. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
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
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (text.includes('\0')) {
    throw refusal(file, 'whole file', 'this is not UTF-8 or UTF-16 text (a workbook must be saved as CSV)');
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
