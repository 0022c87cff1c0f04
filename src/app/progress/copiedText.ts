import { toBase64 } from '@exodus/bytes/base64.js';
import { z } from 'zod';
import { gzip } from '../files/gzip.ts';
import { checkSize } from '../files/limits.ts';
import { damaged, FileRefusal } from '../files/refusal.ts';
import type { Progress } from './progressFile.ts';

const START = 'LANTERNFALL:';
const END = ':END';

/** The characters that past runs' replays may take. Android's clipboard fails at about half a million. */
export const REPLAY_ALLOWANCE = 300_000;

export interface CopiedText {
  text: string;
  /** How many past runs travel without their replays. */
  leftOut: number;
}

/** Pinned runs are the first to keep their replays, and then the newest. Every run keeps its line. */
function withinAllowance(history: Progress['history']): Progress['history'] {
  const kept = new Set<unknown>();
  let room = REPLAY_ALLOWANCE;
  for (const run of history.toSorted((a, b) => Number(b.entry.isPinned) - Number(a.entry.isPinned))) {
    const size = run.replay?.length ?? 0;
    if (size > room) continue;
    room -= size;
    kept.add(run);
  }
  return history.map((run) => (kept.has(run) ? run : { entry: { ...run.entry, hasReplay: false }, replay: null }));
}

/** A gzipped progress file in base64, between two marks, so that it can be found in a message. */
export async function toCopiedText(progress: Progress): Promise<CopiedText> {
  const history = withinAllowance(progress.history);
  const packed = toBase64(await gzip(JSON.stringify({ ...progress, history })));
  const leftOut = history.filter((run, index) => run !== progress.history[index]).length;
  return { text: `${START}${packed}${END}`, leftOut };
}

/**
 * The progress file in pasted text. Mail and chat wrap lines, indent and quote them, and add words and invisible
 * characters. The text of an exported file will also do. Throws only a `FileRefusal`.
 */
export function fileInPastedText(pasted: string): Blob {
  checkSize(pasted.length);
  if (/^\s*\{/.test(pasted)) return new Blob([pasted.replace(/[\r\n]/g, '').trim()]);
  const bare = pasted.replace(/[^A-Za-z0-9+/:]/g, '');
  // Gzip in base64 always begins so, which tells the mark from a sentence that names the game.
  const packed = /(?:^|:)(H4sI[^:]*)/.exec(bare)?.[1];
  if (packed === undefined) {
    throw new FileRefusal('otherKind', 'There is no copied progress in this text', {
      wanted: 'progress',
      found: 'foreign',
    });
  }
  try {
    return new Blob([z.util.base64ToUint8Array(packed)]);
  } catch (cause) {
    throw damaged(cause);
  }
}
