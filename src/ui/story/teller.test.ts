import { expect, test } from 'vitest';
import { PAGE_MS, Teller } from './teller.ts';

function pagesAt(moments, teller = new Teller(0)) {
  return moments.map(([pages, during]) =>
    teller.pageAt({ clockMs: pages * PAGE_MS, isFighting: during === 'fight', isBusy: during === 'message' }),
  );
}

test('left alone, the pages turn by the clock, also after a reload', () => {
  expect(pagesAt([[0], [0.9], [1], [2]])).toEqual([0, 0, 1, 2]);
  expect(pagesAt([[1.2]], new Teller(1.2 * PAGE_MS))).toEqual([1]);
});

test('nothing is told over a fight, and a page that it cut short comes again', () => {
  expect(pagesAt([[0], [0.2, 'fight'], [8, 'fight'], [9]])).toEqual([0, null, null, 0]);
  expect(pagesAt([[0], [0.7, 'fight'], [9]])).toEqual([0, null, 1]);
});

test('a page waits for a message to go, but is not cut short by one', () => {
  expect(pagesAt([[0, 'message'], [1], [1.5, 'message'], [2, 'message'], [3]])).toEqual([null, 0, 0, null, 1]);
});
