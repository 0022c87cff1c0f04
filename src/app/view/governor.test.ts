import { expect, test } from 'vitest';
import { Governor } from './governor.ts';

const SMOOTH_MS = 1000 / 60;

/** Plays on a device whose frames take `cost(grade)`, and lists each grade as it is taken up. */
function play(governor, seconds, cost, screenRatio = 3) {
  const changes = [];
  for (let ms = 0, frame = 0; ms < seconds * 1000; frame++) {
    const before = governor.grade;
    const frameMs = cost(before, frame);
    governor.watch(frameMs, screenRatio);
    ms += frameMs;
    if (governor.grade !== before) changes.push(`${governor.grade.quality} ${governor.grade.pixelRatio}`);
  }
  return changes;
}

test('a smooth device keeps everything, even with a stall twice a second', () => {
  expect(play(new Governor(null), 60, (_, frame) => (frame % 20 === 0 ? 200 : SMOOTH_MS))).toEqual([]);
});

test('a slow device gives up only as much as it must, within seconds', () => {
  const byPixels = ({ pixelRatio }) => Math.max(SMOOTH_MS, 7 * pixelRatio ** 2);
  expect(play(new Governor(null), 5, byPixels)).toEqual(['high 2', 'high 1.5']);
});

test('a very slow device ends at the plainest grade and stays there', () => {
  expect(play(new Governor(null), 120, () => 200)).toEqual(['high 2', 'high 1.5', 'low 1.5', 'low 1']);
});

test('grades that would change nothing on this screen are skipped', () => {
  expect(play(new Governor(null), 2, () => 50, 1)).toEqual(['low 1.5']);
});

test('effects come back once the slow spell is long over', () => {
  const governor = new Governor(null);
  play(governor, 3, () => 50, 1);
  expect(play(governor, 10, () => SMOOTH_MS, 1)).toEqual([]);
  expect(play(governor, 10, () => SMOOTH_MS, 1)).toEqual(['high 1.5']);
});

test('a device on the edge is tried less and less often', () => {
  const onTheEdge = ({ quality }) => (quality === 'high' ? 40 : SMOOTH_MS);
  const changes = play(new Governor(null), 600, onTheEdge, 1);
  expect(changes.filter((grade) => grade.startsWith('high'))).toHaveLength(3);
});

test('a display held to 30 frames a second gets its effects back, since losing them gained nothing', () => {
  const governor = new Governor(null);
  expect(play(governor, 120, () => 2 * SMOOTH_MS)).toEqual(['high 2', 'high 1.5', 'low 1.5', 'low 1', 'high 3']);
  expect(play(governor, 1.5, () => 70)).toEqual(['high 2']);
});

test.each([
  ['high', 200],
  ['low', SMOOTH_MS],
])('pinned %s, it never changes', (quality, frameMs) => {
  const governor = new Governor(quality);
  expect(play(governor, 120, () => frameMs)).toEqual([]);
  expect(governor.grade.quality).toBe(quality);
});
