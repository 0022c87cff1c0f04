import postcss from 'postcss';
import { expect, test } from 'vitest';
import { turnable } from './turnable.ts';

const mapped = (css) => postcss([turnable()]).process(css, { from: undefined }).css.replace(/\s+/g, ' ');

test.each([
  ['a { width: min(3rem, -1.5vw) }', 'a { width: min(3rem, calc(-1.5 * var(--vw))) }'],
  ['a { --tall: 40dvh; top: 50vmax }', 'a { --tall: calc(40 * var(--vh)); top: 50vmax }'],
  ['a { --vw: 1dvh; content: "3vw"; background: url(3vw) }', 'a { --vw: 1dvh; content: "3vw"; background: url(3vw) }'],
  ['a { touch-action: pan-y }', 'a { touch-action: var(--pan-y) }'],
  ['@media (hover: hover) { a {} }', '@media (hover: hover) { a {} }'],
  [
    '@media (width < 9px), (orientation: portrait) { a {} }',
    '@container page ((width < 9px)) or ((orientation: portrait)) { a {} }',
  ],
])('%s becomes %s', (css, expected) => {
  expect(mapped(css)).toBe(expected);
});

test('a query of size and of the device is split in two', () => {
  expect(mapped('@media (orientation: portrait) and (pointer: coarse) { a {} }').replaceAll(' ', '')).toBe(
    '@media(pointer:coarse){@containerpage((orientation:portrait)){a{}}}',
  );
});

test.each([
  ['@media (width < 9px), (hover: hover) { a {} }', /a list of their own/],
  ['@media (width < 9px) { :root { top: 0 } }', /only what is inside/],
])('%s cannot be mapped, and fails the build', (css, why) => {
  expect(() => mapped(css)).toThrow(why);
});
