import { afterEach, expect, test, vi } from 'vitest';
import { createWakeLock } from './wakeLock.ts';

function browserWith(request) {
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('navigator', request ? { wakeLock: { request } } : {});
  return createWakeLock();
}

afterEach(() => vi.unstubAllGlobals());

test('it asks once, and lets go even of a lock that has not arrived yet', async () => {
  const release = vi.fn();
  const request = vi.fn(async () => Object.assign(new EventTarget(), { release }));
  const keepAwake = browserWith(request);
  for (const wanted of [false, true, true, false, false]) keepAwake(wanted);
  await vi.waitFor(() => expect(release).toHaveBeenCalledOnce());
  expect(request).toHaveBeenCalledOnce();
});

/** Lets the browser's answer arrive, and then touches the page. */
async function touch() {
  await new Promise((resolve) => setTimeout(resolve));
  window.dispatchEvent(new Event('touchend'));
}

test('after a refusal it asks again at a gesture or a return to the page, and not on every frame', async () => {
  const request = vi.fn(() => Promise.reject(new DOMException('No gesture yet', 'NotAllowedError')));
  const keepAwake = browserWith(request);
  keepAwake(true);
  await touch();
  keepAwake(true);
  expect(request).toHaveBeenCalledTimes(2);
  document.dispatchEvent(new Event('visibilitychange'));
  keepAwake(true);
  keepAwake(false);
  await touch();
  expect(request).toHaveBeenCalledTimes(3);
});

test('a lock that is held is not asked for again, until the system takes it back', async () => {
  const lock = new EventTarget();
  const request = vi.fn(async () => lock);
  browserWith(request)(true);
  await touch();
  expect(request).toHaveBeenCalledOnce();
  lock.dispatchEvent(new Event('release'));
  await touch();
  expect(request).toHaveBeenCalledTimes(2);
});

test('a browser without it is left alone', () => {
  expect(() => browserWith(null)(true)).not.toThrow();
});
