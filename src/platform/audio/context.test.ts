import { afterEach, beforeEach, expect, test, vi } from 'vitest';

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.resetModules();
});

/** A context that says that it runs, with a clock that moves only after `stuckFor` suspensions. */
async function phone(stuckFor) {
  const become = async (state) => {
    ctx.state = state;
    queueMicrotask(() => ctx.dispatchEvent(new Event('statechange')));
  };
  const suspend = vi.fn(() => become('suspended'));
  const ctx = Object.assign(new EventTarget(), { state: 'running', suspend, resume: () => become('running') });
  Object.defineProperty(ctx, 'currentTime', { get: () => (suspend.mock.calls.length < stuckFor ? 7 : Date.now()) });
  const globals = {
    window: new EventTarget(),
    navigator: {},
    AudioContext: new Proxy(class {}, { construct: () => ctx }),
    DynamicsCompressorNode: class {
      connect() {}
    },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  vi.stubGlobal('document', Object.assign(new EventTarget(), { hidden: false }));
  const { CLOCK_CHECK_MS, isAudible, openOnGesture } = await import('./context.ts');
  const onAwake = vi.fn();
  openOnGesture(onAwake);
  async function touch() {
    window.dispatchEvent(new Event('touchend'));
    onAwake.mockClear();
    await vi.advanceTimersByTimeAsync(10 * CLOCK_CHECK_MS);
    return { restarts: suspend.mock.calls.length, audible: isAudible(), woke: onAwake.mock.calls.length > 0 };
  }
  return touch;
}

test('a clock that moves is left alone', async () => {
  const touch = await phone(0);
  expect(await touch()).toMatchObject({ restarts: 0, audible: true });
});

test('a clock that stands still is restarted, once for each gesture, and nothing is played into it', async () => {
  const touch = await phone(2);
  expect(await touch()).toEqual({ restarts: 1, audible: false, woke: false });
  expect(await touch()).toEqual({ restarts: 2, audible: true, woke: true });
});
