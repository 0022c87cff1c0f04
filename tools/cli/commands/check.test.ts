import { expect, test } from 'vitest';
import { scratchData } from '../../data/scratch.ts';
import { shipped } from '../../testing/shipped.ts';
import { jsonLinesOf, outputOf, refusalOf, runCli } from '../runCli.ts';

const KINDS =
  'classes monsters bosses actives passives awakenings techniques classCards familiars roomRules relics potions ' +
  'statuses lines events items rooms regions deeds vows languages';

const WALLED_ROOM = `kind: horde
region: crypt
######^^^^######
#...........#..#
<...........#..>
<...........#..>
<...........#..>
<...........#..>
######vvvv######`;

test('it counts every kind, and a row added to a sheet counts, with a warning while it has no drawing', async () => {
  const [{ counts }] = await jsonLinesOf('check', '--json');
  expect(Object.keys(counts)).toEqual(KINDS.split(' '));
  expect(counts).toMatchObject({ monsters: shipped.monsters.size - shipped.bosses.size, bosses: shipped.bosses.size });
  const dir = scratchData({
    'items.csv': (sheet) => `${sheet}\nstraw_hat,armor,head,,1`,
    'strings/en/content.json': (text) => text.replace('"worn_sword":', '"straw_hat": "Straw Hat", $&'),
  });
  const { status, stdout, stderr } = await runCli('check', '--json', '--data', dir);
  expect([status, JSON.parse(stdout).counts]).toEqual([0, { ...counts, items: counts.items + 1 }]);
  expect(stderr).toMatch(/^public\/assets\/art\/items\/straw_hat.svg is missing.*\n$/);
});

test('it prints a table', async () => {
  expect(await outputOf('check')).toMatch(/^monsters +[1-9]\d*$.*The content is valid/ms);
});

test.each([
  [{ 'monsters.csv': 'id,level,guard\nrat,one,8' }, /^monsters.csv: row 2, column level: "one": expected a number$/],
  [{ 'cards.json': (text) => text.replace('"cost": 1', '"cost": -1') }, /^cards.json: strike.cost: Too small/],
  [{ 'acts.json': null }, /^acts.json: whole file: the file is missing$/],
  [{ 'rooms/walled.txt': WALLED_ROOM }, /^rooms\/walled.txt: drawing: \w+/],
])('bad content is refused with its file, place and cause (%#)', async (edits, message) => {
  expect(await refusalOf('check', '--json', '--data', scratchData(edits))).toMatch(message);
});
