import { expect, test } from 'vitest';
import { ACTS, content } from '../../../../tools/testing/index.ts';
import { actNumbered } from '../../../content/index.ts';
import { tileOf } from '../../../rules/units.ts';
import { assemble } from './assemble.ts';
import { generateMap, isTraversable } from './index.ts';
import { isTraversableByPieces } from './traversal.ts';

/** A start with a duel room to its right and an exit below that. */
const SOUND = assemble(
  content,
  'crypt',
  [
    ['practice-hall', { x: 0, y: 0 }, [1]],
    ['practice-duel', { x: 1, y: 0 }, [0, 2]],
    ['practice-exit', { x: 1, y: 1 }, [1]],
  ].map(([id, cell, links]) => ({ template: content.rooms.get(id), cell, links, mirrored: false })),
);

/** With tiles redrawn, counted from the duel room's corner. It is 17 rows high, with ledges at columns 3 to 6. */
function redrawn(draw) {
  const left = tileOf(SOUND.rooms[1].bounds.x);
  const rows = SOUND.rows.map((line, row) => line.replace(/[.=]/g, (mark, column) => draw(column - left, row) ?? mark));
  return { ...SOUND, rows };
}

const well = (column, row) => {
  if (row > 15 || column < 7) return null;
  if ((column === 22 || column === 26) && row >= 3) return '#';
  return row === 4 && column < 22 ? '=' : null;
};

test.each([
  ['a blocked corridor', (column) => (column === -2 ? '#' : null)],
  ['a blocked shaft', (_, row) => (row === 18 ? '#' : null)],
  ['a shaft with no ledges', (_, row) => (row > 16 && row < 26 ? '.' : null)],
  ['a wall across a room', (column, row) => (column === 10 && row < 16 ? '#' : null)],
  ['a well too deep to leave', well],
])('a map with %s is not traversable, whatever was proved of a sound one', (_, draw) => {
  const proved = new Set();
  expect(isTraversableByPieces(content, SOUND, proved)).toBe(true);
  expect(isTraversable(content, redrawn(draw), proved)).toBe(false);
});

test('a sealed pocket is no trap', () => {
  const pocket = (column, row) => ((row === 4 && column >= 20) || (row < 4 && column === 20) ? '#' : null);
  expect(isTraversable(content, redrawn(pocket))).toBe(true);
});

test.each(ACTS)('the real movement code gets everywhere in act %i, and back', (act) => {
  expect(isTraversableByPieces(content, generateMap(content, 'lantern', actNumbered(content, act)), new Set())).toBe(
    true,
  );
});
