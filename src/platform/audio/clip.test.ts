import { afterEach, expect, test, vi } from 'vitest';
import { Clip } from './clip.ts';

afterEach(() => vi.unstubAllGlobals());

/** A clip whose nodes only note what is asked of them. */
function rig(spans) {
  const context = { currentTime: 5 };
  const starts = [];
  const gain = { cancelScheduledValues() {}, setValueAtTime: vi.fn(), linearRampToValueAtTime: vi.fn() };
  class Node {
    context = context;
    gain = gain;
    connect = (next) => next;
    start = (...when) => starts.push(when);
  }
  for (const name of ['AudioBufferSourceNode', 'GainNode', 'StereoPannerNode']) vi.stubGlobal(name, Node);
  return { clip: new Clip({ context }, {}, spans), context, starts, gain };
}

test('an effect plays its own span of the file, and no more', () => {
  const { clip, starts } = rig({ jump: [0, 100], land: [1500, 250] });
  clip.play('land', { gain: 1, rate: 1, pan: 0 });
  expect(starts).toEqual([[0, 1.5, 0.25]]);
});

test('the layers of a piece begin at one moment', () => {
  const { clip, starts } = rig({ theme: [250, 8000], drive: [9000, 4000] });
  clip.loopAll();
  expect(starts).toEqual([
    [5.02, 0.25],
    [5.02, 9],
  ]);
});

test('a fade that is turned round goes on from the level that it had reached', () => {
  const { clip, context, gain } = rig({ theme: [0, 8000] });
  const theme = clip.loopAll().get('theme');
  theme.fade(1, 2000);
  context.currentTime += 0.5;
  theme.fade(1, 100);
  theme.fade(0, 1000);
  expect(gain.setValueAtTime.mock.calls).toEqual([
    [0, 5],
    [0.25, 5.5],
  ]);
  expect(gain.linearRampToValueAtTime).toHaveBeenLastCalledWith(0, 6.5);
});
