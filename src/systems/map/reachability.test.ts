import { expect, test } from 'vitest';
import { content, tuned } from '../../../tools/testing/index.ts';
import { checkTemplate, isTraversable, joinRooms } from './index.ts';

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
])('a room with %s is caught', (_, id, draw, fault) => {
  expect(checkTemplate(content, redrawn(id, draw))).toContainEqual(expect.stringMatching(fault));
});

test('a horde room with too little floor for the largest pack is caught', () => {
  const cramped = tuned({ 'rules/encounters.json': { spawnClearance: 27 } });
  const faults = checkTemplate(cramped, { ...content.rooms.get('practice-horde'), region: 'crypt' });
  expect(faults).toContainEqual(expect.stringMatching(/spawn spots, and a pack needs 18/));
});

test('a map with a blocked corridor is not traversable', () => {
  const map = joinRooms(content, 'crypt', ['practice-duel', 'practice-exit']);
  const column = content.rooms.get('practice-duel').width + 1;
  const rows = map.rows.map((row) => `${row.slice(0, column)}#${row.slice(column + 1)}`);
  expect([isTraversable(content, map), isTraversable(content, { ...map, rows })]).toEqual([true, false]);
});
