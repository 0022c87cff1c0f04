import { expect, test } from 'vitest';
import { content, tuned } from '../../../../tools/testing/index.ts';
import { checkTemplate } from './index.ts';

/** A practice room with each tile redrawn, inside its walls. */
function redrawn(id, draw) {
  const template = content.rooms.get(id);
  const rows = template.rows.map((line, row) => line.replace(/[.=]/g, (mark, column) => draw(column, row) ?? mark));
  return { ...template, rows };
}

const wall = (column) => (column === 20 ? '#' : null);
const well = (column, row) => ((column === 18 || column === 22) && row >= 3 ? '#' : null);

test('a sound room has no faults', () => {
  expect(checkTemplate(content, { ...content.rooms.get('practice-horde'), region: 'crypt' })).toEqual([]);
});

test.each([
  ['a wall across it', 'practice-duel', wall, /the right door cannot be reached/],
  ['no ledges up to its hatch', 'practice-duel', (_, row) => (row < 12 ? '.' : null), /the top door cannot be reached/],
  [
    'spikes too wide to jump',
    'practice-hall',
    (column, row) => (row === 15 && column > 15 && column < 41 ? 'x' : null),
    /the right door cannot be reached/,
  ],
  [
    'a well too deep to leave',
    'practice-duel',
    (column, row) => well(column, row) ?? (row === 4 && (column < 18 || column > 22) ? '=' : null),
    /there is no way back from column/,
  ],
  [
    'a landmark that is walled in',
    'practice-duel',
    (column, row) =>
      (row === 13 && column > 11 && column < 19) || (row > 13 && (column === 12 || column === 18)) ? '#' : null,
    /the "@" cannot be reached/,
  ],
  [
    'a hatch that only crumbling ledges lead to',
    'practice-duel',
    (column, row) => (row < 12 && column < 8 ? (row % 3 === 1 ? '%' : '.') : null),
    /the top door cannot be reached/,
  ],
])('a room with %s is caught', (_, id, draw, fault) => {
  expect(checkTemplate(content, redrawn(id, draw))).toContainEqual(expect.stringMatching(fault));
});

test('a horde room with too little floor for the largest pack is caught', () => {
  const cramped = tuned({ 'rules/encounters.json': { spawnClearance: 27 } });
  const faults = checkTemplate(cramped, { ...content.rooms.get('practice-horde'), region: 'crypt' });
  expect(faults).toContainEqual(expect.stringMatching(/spawn spots, and a pack needs 18/));
});

test('a boss room that is not one screen is caught', () => {
  const wide = { ...content.rooms.get('practice-hall'), kind: 'boss' };
  expect(checkTemplate(content, wide)).toEqual([expect.stringMatching(/camera is fixed/)]);
});

/** The hall, with a shelf too high to jump to, and that tile in a wide column beside it. */
function withShelf(kind, draught) {
  const draw = (column, row) => {
    if (column >= 24 && column < 30 && row >= 4) return draught;
    if (column < 30) return null;
    return row === 8 ? '#' : null;
  };
  const { rows, ...hall } = redrawn('practice-hall', draw);
  const bare = rows.map((line) => line.replace('@', '.'));
  return { ...hall, kind, rows: kind === 'horde' ? bare : bare.with(7, `${bare[7].slice(0, 40)}@..#`) };
}

test('a chest may need a device', () => {
  expect(checkTemplate(content, withShelf('treasure', 'u'))).toEqual([]);
  expect(checkTemplate(content, withShelf('treasure', '.'))).toEqual(['the "@" cannot be reached from the left door']);
});

test('a refuge from a fight may not', () => {
  expect(checkTemplate(content, withShelf('horde', 'u'))).toEqual([
    expect.stringMatching(/monsters cannot follow the hero to/),
  ]);
  expect(checkTemplate(content, withShelf('horde', '.'))).toEqual([]);
});
