import { FileRefusal } from './refusal.ts';

/** For a file as it lies, and again once it is unpacked. */
export const LIMITS = { megabytes: 64, ownMegabytes: 400, depth: 64 } as const;

/**
 * How the game begins the files whose size is up to the player: an export, and a replay of format 1, which held every
 * hero in every room. What the game has written it must read, so these have the higher limit.
 */
const OWN_START =
  /^\{"format":"lanternfall-(progress","version":\d+,"exportedAt":"|replay","version":1,"chapters":\[\{)/;

/** Enough of a file's start to tell. */
export const HEAD_BYTES = 80;

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [...'"\\[]{}'].map((mark) =>
  mark.charCodeAt(0),
);

export function checkSize(bytes: number, head: Uint8Array = new Uint8Array()): void {
  if (bytes <= LIMITS.megabytes * 1_000_000) return;
  const isOwn = OWN_START.test(String.fromCharCode(...head.subarray(0, HEAD_BYTES)));
  const megabytes = isOwn ? LIMITS.ownMegabytes : LIMITS.megabytes;
  if (bytes > megabytes * 1_000_000) {
    throw new FileRefusal('tooLarge', `The file is larger than the limit of ${megabytes} MB`, { limit: megabytes });
  }
}

/** On the text, so that nothing that recurses ever meets the nesting. */
export function checkDepth(json: string): void {
  let depth = 0;
  let isInString = false;
  for (let index = 0; index < json.length && depth <= LIMITS.depth; index++) {
    const code = json.charCodeAt(index);
    if (code === QUOTE) isInString = !isInString;
    else if (isInString) index += code === BACKSLASH ? 1 : 0;
    else if (code === OPEN_LIST || code === OPEN_OBJECT) depth++;
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--;
  }
  if (depth > LIMITS.depth) {
    const limit = LIMITS.depth;
    throw new FileRefusal('tooDeep', `The file is nested deeper than the limit of ${limit} levels`, { limit });
  }
}
