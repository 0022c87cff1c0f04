import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { contentError } from '../content/index.ts';
import { LIMITS, MEGABYTE } from './limits.ts';

/** What a decoder puts in place of bytes that are not text. */
export const UNREADABLE = '\uFFFD';
export const SAVE_AS_UNICODE = 'this text is neither UTF-8 nor UTF-16: save the file as UTF-8';

/** A file's text, with no byte-order mark, LF line ends and its letters composed. It may hold `UNREADABLE`. */
export function roughTextOf(file: string, bytes: Uint8Array): string {
  if (bytes.length > LIMITS.textMegabytes * MEGABYTE) {
    throw contentError(file, 'whole file', `it is larger than the limit of ${LIMITS.textMegabytes} MB`);
  }
  const text = legacyHookDecode(bytes);
  if (text.includes('\0')) {
    throw contentError(
      file,
      'whole file',
      'this is not UTF-8 text, nor UTF-16 with a byte-order mark (a workbook must be saved as CSV)',
    );
  }
  return text.replace(/(?<!\r)\r+\n|\r/g, '\n').normalize();
}

/** The same, for a file whose every character counts. */
export function textOf(file: string, bytes: Uint8Array): string {
  const text = roughTextOf(file, bytes);
  const line = text.split('\n').findIndex((each) => each.includes(UNREADABLE));
  if (line >= 0) throw contentError(file, `line ${line + 1}`, SAVE_AS_UNICODE);
  return text;
}
