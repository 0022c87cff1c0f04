import { afterEach, expect, test, vi } from 'vitest';
import { createWakeLock } from './wakeLock.ts';

function browserWith(request) {
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('navigator', request ? { wakeLock: { request } } : {});
  return createWakeLock();
}

afterEach(() => vi.unstubAllGlobals());

test('it asks once, and lets go even of a lock that has not arrived yet', async () => {
  const release = vi.fn();
  const request = vi.fn(async () => ({ release }));
  const keepAwake = browserWith(request);
  for (const wanted of [false, true, true, false, false]) keepAwake(wanted);
  await vi.waitFor(() => expect(release).toHaveBeenCalledOnce());
  expect(request).toHaveBeenCalledOnce();
});

test('after a refusal it asks again only once the page has been hidden', () => {
  const request = vi.fn(() => Promise.reject(new DOMException('Low battery', 'NotAllowedError')));
  const keepAwake = browserWith(request);
  keepAwake(true);
  keepAwake(true);
  document.dispatchEvent(new Event('visibilitychange'));
  keepAwake(true);
  expect(request).toHaveBeenCalledTimes(2);
});

test('a browser without it is left alone', () => {
  expect(() => browserWith(null)(true)).not.toThrow();
});
