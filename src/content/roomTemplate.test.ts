import { expect, test } from 'vitest';
import { parseRoomTemplate } from './roomTemplate.ts';

const ROOM = `kind: duel
region: crypt

##^^^^###
#.......#
<..===..>
<.......>
<.......>
<.....@x>
##vvvv###
`;

const parse = (text) => parseRoomTemplate('rooms/cell.txt', 'cell', text);

test('a drawing gives its size and its doors', () => {
  expect(parse(ROOM)).toMatchObject({
    id: 'cell',
    kind: 'duel',
    region: 'crypt',
    width: 9,
    doorRow: 2,
    hatchColumn: 2,
  });
  expect(parse(ROOM).rows).toHaveLength(7);
});

test('a byte-order mark, CRLF, indents and blank lines change nothing', () => {
  expect(parse(`\uFEFF${ROOM.replaceAll('\n', ' \r\n\r\n  ')}`)).toEqual(parse(ROOM));
});

test.each([
  ['kind: duel', 'kind: ballroom', 'kind: Invalid option: expected one of "start"'],
  ['region: crypt', '', 'region: this value is missing'],
  ['#.......#', '#......#', 'line 5: it is 8 tiles wide, not 9'],
  ['#.......#', '#..?....#', 'line 5, column 4: "?" is not a tile (use . # = x %'],
  ['#.......#', '#..F....#', 'line 5, column 4: "F" is not a tile'],
  ['#.......#', '#........', 'line 5, column 9: expected "#" but found "."'],
  ['##vvvv###', '#vvvv####', 'line 10, column 2: expected "#" but found "v"'],
  ['#.......#', '#.x.....#', 'line 5, column 3: "x" must stand on "#"'],
  ['##^^^^###', '#########', 'drawing: a room needs a door of 4 tiles in each wall'],
  ['@', '.', 'drawing: a duel room needs 1 "@", not 0'],
  ['kind: duel', 'kind: horde', 'drawing: a horde room needs 0 "@", not 1'],
])('%j changed to %j is refused with its place and cause', (before, after, message) => {
  expect(() => parse(ROOM.replace(before, after))).toThrow(`rooms/cell.txt: ${message}`);
});
