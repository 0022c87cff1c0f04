import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { isAudible } from './context.ts';
import { FADE_MS, Jukebox } from './jukebox.ts';
import { isSoundFailing, RETRY_MS } from './load.ts';

vi.mock('./context.ts', () => ({ isAudible: vi.fn() }));

beforeEach(() => {
  vi.useFakeTimers();
  isAudible.mockReturnValue(true);
});
afterEach(() => vi.useRealTimers());

/** `decoded` has, for each piece that was loaded and has not been stopped, the level that each started layer is at or fading to. */
function rig() {
  const decoded = {};
  const load = vi.fn(async (piece) => {
    const levels = {};
    decoded[piece] = levels;
    function start(layer) {
      expect(levels).not.toHaveProperty(layer);
      levels[layer] = 0;
      return [layer, { fade: (to) => Object.assign(levels, { [layer]: to }), stop: () => delete decoded[piece] }];
    }
    return { loopAll: () => new Map(['theme', 'drive'].map(start)) };
  });
  const jukebox = new Jukebox(load);
  async function play(piece, { driven = false, volume = 1, ms = 0 } = {}) {
    jukebox.play({ piece, driven }, volume);
    await vi.advanceTimersByTimeAsync(ms);
  }
  return { decoded, load, jukebox, play };
}

test('both layers start together, and the drive is only faded in and out', async () => {
  const { decoded, play } = rig();
  await play('crypt', { volume: 0.5 });
  expect(decoded).toEqual({ crypt: { theme: 0.5, drive: 0 } });
  await play('crypt', { volume: 0.5, driven: true });
  expect(decoded).toEqual({ crypt: { theme: 0.5, drive: 0.5 } });
});

test('a piece fades out under the next, and is then freed', async () => {
  const { decoded, play } = rig();
  await play('crypt');
  await play('duel');
  expect(decoded).toEqual({ crypt: { theme: 0, drive: 0 }, duel: { theme: 1, drive: 0 } });
  await play('duel', { ms: FADE_MS.piece });
  expect(Object.keys(decoded)).toEqual(['duel']);
  await play('crypt', { ms: FADE_MS.piece });
  expect(decoded).toEqual({ crypt: { theme: 1, drive: 0 } });
});

test('a piece that is wanted again as it fades comes back without a second decoding', async () => {
  const { decoded, load, play } = rig();
  await play('crypt');
  await play(null, { ms: FADE_MS.piece / 2 });
  await play('crypt', { ms: FADE_MS.piece });
  expect(decoded).toEqual({ crypt: { theme: 1, drive: 0 } });
  expect(load).toHaveBeenCalledOnce();
});

test('a piece that arrives too late is never started', async () => {
  const { decoded, jukebox, load, play } = rig();
  jukebox.play({ piece: 'village', driven: false }, 1);
  await play('crypt');
  expect(decoded.village).toEqual({});
  await play('crypt', { ms: FADE_MS.piece });
  // It was let go, so it has to be decoded again.
  await play('village');
  expect(load.mock.calls.flat()).toEqual(['village', 'crypt', 'village']);
});

test('music that is turned off is not kept in memory', async () => {
  const { decoded, play } = rig();
  await play('crypt');
  await play('boss', { volume: 0, ms: FADE_MS.piece });
  expect(decoded).toEqual({});
});

test('a piece that arrives during an interruption waits for its end', async () => {
  const { decoded, play } = rig();
  isAudible.mockReturnValue(false);
  await play('crypt');
  expect(decoded).toEqual({ crypt: {} });
  isAudible.mockReturnValue(true);
  await play('crypt');
  expect(decoded.crypt.theme).toBe(1);
});

test('a failed download is tried again, but not at once', async () => {
  const { decoded, load, play } = rig();
  load.mockRejectedValueOnce(new Error('offline'));
  await play('crypt');
  await play('crypt', { ms: RETRY_MS });
  expect([load.mock.calls.length, isSoundFailing()]).toEqual([1, true]);
  await play('crypt');
  expect([decoded.crypt.theme, isSoundFailing()]).toEqual([1, false]);
});
