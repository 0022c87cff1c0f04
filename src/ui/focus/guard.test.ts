import { expect, test } from 'vitest';
import { Guard } from './guard.ts';

const JUMP = { source: 'Space', isStray: true };
const ONE = { source: 'Digit1' };
const ARROW = { source: 'ArrowRight', isNavigation: true };
const thumb = (x) => ({ source: { x, y: 0, radius: 48 } });

/** Which of these presses count, by their times. */
function counted(guard, presses) {
  return Object.entries(presses).flatMap(([at, press]) => (guard.ignores({ ...press, at: +at }) ? [] : [+at]));
}

function afterScreen(isSurprise) {
  const guard = new Guard();
  guard.noteScreen(0, { isSurprise });
  return guard;
}

function afterChangeBy(press) {
  const guard = new Guard();
  guard.ignores({ ...press, at: 0 });
  guard.noteChange();
  return guard;
}

test('a menu that came by itself ignores jumps while they keep coming, and takes one after a quiet moment', () => {
  expect(counted(afterScreen(true), { 100: JUMP, 450: JUMP, 850: JUMP, 1250: JUMP, 1750: JUMP })).toEqual([1750]);
});

test('it ignores any choice for half a second, and a hammered one for as long as that lasts', () => {
  expect(counted(afterScreen(true), { 100: ONE, 300: thumb(0), 400: ONE, 700: ONE, 1100: ONE })).toEqual([1100]);
});

test('hammering one thing does not hold up a deliberate press of another', () => {
  expect(counted(afterScreen(true), { 300: JUMP, 600: JUMP, 650: ONE })).toEqual([650]);
});

test('running on into such a menu moves the focus, and does not let a jump through', () => {
  expect(counted(afterScreen(true), { 100: ARROW, 200: JUMP })).toEqual([100]);
});

test('a menu that the player opened takes any press at once but a jump, and that too after a move', () => {
  expect(counted(afterScreen(false), { 10: ONE, 20: JUMP, 30: ARROW, 40: JUMP })).toEqual([10, 30, 40]);
});

test('a press that changed something is not repeated until the player has paused to look', () => {
  expect(counted(afterChangeBy(ONE), { 80: ONE, 400: ONE, 700: ONE, 1050: ONE })).toEqual([1050]);
});

test('a thumb that wanders is still repeating, and a tap elsewhere counts at once', () => {
  expect(counted(afterChangeBy(thumb(0)), { 100: thumb(30), 200: thumb(60), 210: thumb(200) })).toEqual([210]);
});

test('presses that change nothing, or have a move between them, count however fast they come', () => {
  expect(counted(new Guard(), { 10: ONE, 20: ONE, 30: ONE })).toEqual([10, 20, 30]);
  expect(counted(afterChangeBy(ONE), { 10: ARROW, 20: ONE })).toEqual([10, 20]);
});

test('it says when it drops', () => {
  expect([afterScreen(true).dropsAt, afterChangeBy(ONE).dropsAt, new Guard().dropsAt]).toEqual([500, 350, 0]);
});
