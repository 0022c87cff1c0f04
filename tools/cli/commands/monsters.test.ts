import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchData, scratchFolder } from '../../data/scratch.ts';
import { jsonLinesOf, outputOf, refusalOf, runCli } from '../runCli.ts';

const sheet = (text) => join(scratchFolder({ 'mine.csv': text }), 'mine.csv');

test('a sheet of the dice columns alone gets every default', async () => {
  const file = sheet(`health,level,guard,attackBonus,damageRoll,behavior,attackRange,chaseRange,attackCooldown
,3,10,,,timid,3,25,4100
90,8,13,-1,3d4,,2,20,1500`);
  expect(await jsonLinesOf('monsters', file, '--json')).toMatchObject([
    { id: 'row2', level: 3, guard: 10, health: 14, attackBonus: 3, damageRoll: '1d6', xp: 10, behavior: 'timid' },
    { id: 'row3', level: 8, guard: 13, health: 90, attackBonus: -1, damageRoll: '3d4', xp: 71, behavior: 'brave' },
  ]);
});

test('the table lines up', async () => {
  expect(await outputOf('monsters', sheet('id;level;guard\nhobgoblin;5;12'))).toBe(
    'id         level  guard  health  attackBonus  damageRoll  xp  behavior\n' +
      'hobgoblin      5     12      23            5  1d8         30  brave\n',
  );
});

test('other columns are named on standard error only', async () => {
  const file = sheet('id,name,level,guard,weight\norc,오크,4,11,90');
  const { status, stdout, stderr } = await runCli('monsters', file, '--json');
  expect({ status, stderr }).toEqual({ status: 0, stderr: `${file}: these columns are not used: name, weight\n` });
  expect(JSON.parse(stdout)).toMatchObject({ id: 'orc', health: 18, xp: 19 });
});

test('the defaults come from the data folder', async () => {
  const dir = scratchData({
    'rules/monsters.json': (text) => text.replace('"healthPerLevel": 4.5', '"healthPerLevel": 10'),
  });
  expect(await jsonLinesOf('monsters', sheet('level,guard\n3,10'), '--json', '--data', dir)).toMatchObject([
    { health: 30 },
  ]);
});

test('a long list of wrong cells is cut short', async () => {
  const file = sheet(`level,guard\n${'1,tough\n'.repeat(25)}`);
  const lines = (await refusalOf('monsters', file)).split('\n');
  expect(lines[0]).toBe(`${file}: row 2, column guard: "tough": expected a number`);
  expect(lines.slice(20)).toEqual(['… and 5 more']);
});

test.each([
  ['nowhere.csv', 'there is no such file'],
  ['data', 'this is a folder, not a file'],
])('%s is refused', async (file, cause) => {
  expect(await refusalOf('monsters', file)).toBe(`${file}: whole file: ${cause}`);
});
