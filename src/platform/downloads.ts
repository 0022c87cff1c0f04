import { messageOf } from '../rules/errors.ts';
import { keptIn } from '../rules/lists.ts';
import { savesData } from './saveData.ts';

const RETRY_MS = { first: 1000, longest: 8000 };
/** Each try is given longer, so that a host that is only slow to answer gets through in the end. */
const STALL_MS = { first: 10_000, longest: 60_000 };

const waiting = new Set<() => void>();
/** Compressed, the whole of the art is small enough to keep, so a place seen once needs no network again. */
const files = new Map<string, Promise<Blob>>();
let failure = '';
let lastByteMs = Number.NEGATIVE_INFINITY;

/** The file that last failed to come, and why, in the browser's words. */
export function lastFailure(): string {
  return failure;
}

/** Ends every wait between two tries. */
export function retryNow(): void {
  for (const wake of [...waiting]) wake();
}

/** The wait after this many failures in a row. It ends early when the network comes back. */
export function untilNextTry(failures: number): Promise<void> {
  window.addEventListener('online', retryNow);
  return new Promise((resolve) => {
    const timer = setTimeout(wake, Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** (failures - 1)));
    function wake(): void {
      clearTimeout(timer);
      waiting.delete(wake);
      resolve();
    }
    waiting.add(wake);
  });
}

/** Calls back once no download has had a byte for `ms`: one that is only queued behind others has not stalled. */
function watchForStall(ms: number, stalled: () => void): () => void {
  let timer = setTimeout(look, ms);
  function look(): void {
    const leftMs = lastByteMs + ms - performance.now();
    if (leftMs > 0) timer = setTimeout(look, leftMs);
    else stalled();
  }
  return () => clearTimeout(timer);
}

/** As `fetch`, but it gives up on a download that stalls, which a browser would wait on for ever. */
export async function fetchFile(url: string, init: RequestInit = {}, stallMs = STALL_MS.first): Promise<Blob> {
  const calledOff = new AbortController();
  const stopWatching = watchForStall(stallMs, () => calledOff.abort());
  try {
    const response = await fetch(url, { ...init, signal: calledOff.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`, { cause: response });
    const reader = response.body?.getReader();
    const chunks = [];
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      lastByteMs = performance.now();
      chunks.push(part.value);
    }
    return new Blob(chunks);
  } catch (cause) {
    throw calledOff.signal.aborted ? new Error(`Nothing came for ${stallMs / 1000} s`) : cause;
  } finally {
    stopWatching();
  }
}

function fileAt(url: string, init: RequestInit, stallMs?: number): Promise<Blob> {
  return keptIn(files, url, () => fetchFile(url, init, stallMs));
}

/** Fetches a file that will be wanted soon, unless data is to be saved. If that fails, it is tried again when it is wanted. */
export function prefetch(url: string): void {
  if (savesData()) return;
  fileAt(url, { priority: 'low' }).catch(() => files.delete(url));
}

export interface Download<Value> {
  /** May throw, as on the page of a hotel's network in place of a picture. */
  read(file: Blob): Promise<Value>;
  failed(): void;
  signal?: AbortSignal;
}

/** Tries until the file has come and been read. Rejects only when `signal` calls it off. */
export async function download<Value>(url: string, { read, failed, signal }: Download<Value>): Promise<Value> {
  for (let failures = 0; ; ) {
    try {
      const stallMs = Math.min(STALL_MS.longest, STALL_MS.first * (failures + 1));
      // What could not be read may be in the browser's cache.
      return await read(await fileAt(url, { cache: failures > 0 ? 'reload' : 'default' }, stallMs));
    } catch (cause) {
      failure = `${url}: ${messageOf(cause)}`;
      files.delete(url);
    }
    signal?.throwIfAborted();
    failed();
    await untilNextTry(++failures);
    signal?.throwIfAborted();
  }
}

export async function jsonOf<Value>(file: Blob): Promise<Value> {
  return JSON.parse(await file.text());
}

export function downloadJson<Value>(url: string, failed = (): void => {}): Promise<Value> {
  return download<Value>(url, { read: jsonOf, failed });
}

/** Whether the picture is waiting for art, and whether a try at it has failed. */
export type Wait = 'ready' | 'loading' | 'failing';
