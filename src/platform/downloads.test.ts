import { afterEach, beforeEach, expect, test, vi } from 'vitest';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('window', new EventTarget());
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.resetModules();
});

/** A host that sends a letter at each of a file's times, in seconds from the request, and ends the file at a full stop. */
async function downloadsFrom(files) {
  vi.stubGlobal('fetch', async (url, { signal }) => {
    const body = new ReadableStream({
      start(stream) {
        signal.addEventListener('abort', () => stream.error(signal.reason));
        for (const [seconds, letter] of Object.entries(files[url])) {
          const send = () => (letter === '.' ? stream.close() : stream.enqueue(new TextEncoder().encode(letter)));
          setTimeout(() => signal.aborted || send(), 1000 * seconds);
        }
      },
    });
    return new Response(body);
  });
  return import('./downloads.ts');
}

test('a download that stops half-way is given up', async () => {
  const { fetchFile } = await downloadsFrom({ cut: { 5: 'a' } });
  const failed = vi.fn();
  fetchFile('cut').catch(failed);
  await vi.advanceTimersByTimeAsync(14_000);
  expect(failed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1000);
  expect(failed).toHaveBeenCalledWith(new Error('Nothing came for 10 s'));
});

test('a slow download is not, nor one that waits behind it', async () => {
  const { fetchFile } = await downloadsFrom({
    slow: { 8: 'a', 16: 'b', 24: 'c', 25: '.' },
    queued: { 30: 'd', 31: '.' },
  });
  const files = Promise.all(['slow', 'queued'].map((url) => fetchFile(url)));
  await vi.advanceTimersByTimeAsync(31_000);
  expect((await files).map(({ size }) => size)).toEqual([3, 1]);
});

test('a host that is slow to answer is given longer at each try', async () => {
  const { download } = await downloadsFrom({ late: { 25: 'a', 26: '.' } });
  const failed = vi.fn();
  const file = download('late', { read: async ({ size }) => size, failed });
  await vi.advanceTimersByTimeAsync(60_000);
  expect([await file, failed.mock.calls.length]).toEqual([1, 2]);
});
