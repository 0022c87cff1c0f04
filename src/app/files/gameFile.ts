import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { z } from 'zod';
import { FORMAT_VERSION } from '../saves/migrations.ts';
import { gunzip, gzip, isGzipped } from './gzip.ts';
import { parseJson } from './json.ts';
import { checkSize, HEAD_BYTES } from './limits.ts';
import { damaged, FileRefusal, parseOrRefuse } from './refusal.ts';

export { FileRefusal, parseOrRefuse } from './refusal.ts';

const KINDS = ['progress', 'replay', 'report'] as const;
type FileKind = (typeof KINDS)[number];
type ReadableKind = Exclude<FileKind, 'report'>;

export interface Header<Kind extends FileKind> {
  format: `lanternfall-${Kind}`;
  version: number;
}

/** Only the header is checked. The rest is for the reader of that kind, with `parseOrRefuse`. */
export type GameFile<Kind extends FileKind> = Header<Kind> & Record<string, unknown>;

const named = z.looseObject({ format: z.string() });
const versioned = z.object({ version: z.int().min(1) });

/** The fields that every file begins with. */
export function headerOf<Kind extends FileKind>(kind: Kind): Header<Kind> {
  return { format: `lanternfall-${kind}`, version: FORMAT_VERSION };
}

/** As gzipped JSON. */
export function packGameFile(file: Header<FileKind>): Promise<Uint8Array<ArrayBuffer>> {
  return gzip(JSON.stringify(file));
}

/** `found` is one of ours, or `foreign`. */
function otherKind(wanted: FileKind, found: FileKind | 'foreign'): FileRefusal {
  const it = found === 'foreign' ? 'not a Lanternfall file' : `a ${found} file`;
  return new FileRefusal('otherKind', `This is ${it}, and a ${wanted} file is needed`, { wanted, found });
}

function decode(bytes: Uint8Array, kind: FileKind): string {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  // Ours all begin with a brace, so a picture or a letter is of another kind, and not a damaged one of ours.
  if (/^\s*[^\s{]/.test(new TextDecoder(encoding).decode(bytes.subarray(0, 256)))) throw otherKind(kind, 'foreign');
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw damaged(cause);
  }
}

function checkHeader<Kind extends ReadableKind>(value: unknown, kind: Kind): GameFile<Kind> {
  const file = named.safeParse(value).data;
  const found = KINDS.find((each) => headerOf(each).format === file?.format);
  if (!file || !found) throw otherKind(kind, 'foreign');
  if (found === 'report' && kind === 'replay' && file.replay) return checkHeader(file.replay, kind);
  if (found !== kind) throw otherKind(kind, found);
  const { version } = parseOrRefuse(versioned, file);
  if (version > FORMAT_VERSION) {
    const message = `The file is from a newer version of Lanternfall: format ${version}, and this reads ${FORMAT_VERSION}`;
    throw new FileRefusal('newer', message, { version, newest: FORMAT_VERSION });
  }
  return { ...file, ...headerOf(kind), version };
}

/** Rejects only with a `FileRefusal`. A report is read as the replay that it holds. */
export async function readGameFile<Kind extends ReadableKind>(bytes: Uint8Array, kind: Kind): Promise<GameFile<Kind>> {
  checkSize(bytes.length, bytes);
  return checkHeader(parseJson(decode(isGzipped(bytes) ? await gunzip(bytes) : bytes, kind)), kind);
}

async function bytesOf(file: Blob): Promise<Uint8Array> {
  const bytes = await file.arrayBuffer().catch((cause) => {
    throw damaged(cause);
  });
  return new Uint8Array(bytes);
}

/** For a file that the player picked: one that is too large is refused unread. */
export async function readPickedFile<Kind extends ReadableKind>(file: Blob, kind: Kind): Promise<GameFile<Kind>> {
  checkSize(file.size, await bytesOf(file.slice(0, HEAD_BYTES)));
  return readGameFile(await bytesOf(file), kind);
}
