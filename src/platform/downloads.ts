const RETRY_MS = { first: 1000, longest: 8000 };

const waiting = new Set<() => void>();
/** Compressed, the whole of the art is small enough to keep, so a place seen once needs no network again. */
const files = new Map<string, Promise<Blob>>();
let failure = '';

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

async function fetchFile(url: string, init: RequestInit): Promise<Blob> {
  const response = await fetch(url, init);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.blob();
}

function fileAt(url: string, init: RequestInit): Promise<Blob> {
  const file = files.get(url) ?? fetchFile(url, init);
  files.set(url, file);
  return file;
}

/** Fetches a file that will be wanted soon. If that fails, it is tried again when it is wanted. */
export function prefetch(url: string): void {
  fileAt(url, { priority: 'low' }).catch(() => files.delete(url));
}

interface Download<Value> {
  /** May throw, as on the page of a hotel's network in place of a picture. */
  read(file: Blob): Promise<Value>;
  failed(): void;
  signal?: AbortSignal;
}

/** Tries until the file has come and been read. Rejects only when `signal` calls it off. */
export async function download<Value>(url: string, { read, failed, signal }: Download<Value>): Promise<Value> {
  for (let failures = 0; ; ) {
    try {
      // What could not be read may be in the browser's cache.
      return await read(await fileAt(url, { cache: failures > 0 ? 'reload' : 'default' }));
    } catch (cause) {
      failure = `${url}: ${cause instanceof Error ? cause.message : cause}`;
      files.delete(url);
    }
    signal?.throwIfAborted();
    failed();
    await untilNextTry(++failures);
    signal?.throwIfAborted();
  }
}

/** Whether the picture is waiting for art, and whether a try at it has failed. */
export type Wait = 'ready' | 'loading' | 'failing';
