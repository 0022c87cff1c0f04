import { headerOf } from '../src/app/files/gameFile.ts';
import { LIMITS } from '../src/app/files/limits.ts';
import { storedWorldOf } from '../src/app/saves/record.ts';
import { chooseImport, confirmImport, download, openSavesTab, progressWith } from './support/files.ts';
import { dismiss, giveUp, pauseInFirstRoom } from './support/moves.ts';
import type { Player } from './support/player.ts';
import { latestRecord, storedIn } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

async function exported(player: Player): Promise<string> {
  await openSavesTab(player);
  return String(await download(player.button('Export')));
}

test('an export, re-saved by an editor, replaces the game after a question, and can be undone', async ({
  page,
  player,
}) => {
  const early = await pauseInFirstRoom(player);
  const file = await exported(player);
  await player.button('Close').click();
  await giveUp(player);
  await player.until(({ screen }) => screen === 'play');
  await player.button('Pause').click();
  const late = await player.state();

  await openSavesTab(player);
  await chooseImport(player, `\ufeff${JSON.stringify(JSON.parse(file), null, 2).replaceAll('\n', '\r\n')}`);
  await expect(page.getByRole('region', { name: 'Here now' })).toHaveText(/Past runs\s*1.*No run is on/);
  await expect(page.getByRole('region', { name: 'The file' })).toHaveText(
    /Haneul.*Past runs\s*0.*Old Crypt, seed first/,
  );
  await confirmImport(player);
  expect(await player.state()).toEqual(early);

  await dismiss(player);
  await openSavesTab(player);
  await player.button('Restore').click();
  await expect(page.getByRole('region', { name: 'Kept on' })).toHaveText(/Past runs\s*1/);
  await confirmImport(player);
  expect(await player.state()).toMatchObject({ where: 'village', hero: late.hero });
});

test('settings travel with an export, and a guest address imports into the player’s game', { tag: '@long' }, async ({
  page,
  player,
}) => {
  const early = await pauseInFirstRoom(player);
  const file = JSON.parse(await exported(player));
  await player.open('seed=guest&play=1');
  await player.button('Pause').click();
  await openSavesTab(player);
  await chooseImport(player, JSON.stringify({ ...file, settings: { ...file.settings, language: 'ko' } }));
  await confirmImport(player);
  expect((await player.state()).hash).toBe(early.hash);
  await expect(page.getByRole('alert')).toHaveText(/진행 상황을 바꿨습니다/);
});

test('a bad file is refused with its cause, and nothing changes', { tag: '@long' }, async ({ page, player }) => {
  const before = await pauseInFirstRoom(player);
  const file = await exported(player);
  const stored = await storedIn(page, 'latest');
  const refusals: [string | Buffer, RegExp][] = [
    [file.slice(0, -20), /damaged or cut short/],
    [JSON.stringify(headerOf('replay')), /is a replay/],
    ['Dear diary', /not a Lanternfall file/],
    [JSON.stringify({ ...JSON.parse(file), version: 999 }), /newer version/],
    [`{"a":${'['.repeat(LIMITS.depth)}`, /nested too deeply.*64 levels/],
    [file.replace('"bank":0', '"bank":-5'), /at saves\.player\.world\.home\.bank/],
  ];
  for (const [data, cause] of refusals) {
    await chooseImport(player, data);
    await expect(page.getByRole('alert')).toHaveText(new RegExp(`${cause.source}.*Nothing was changed`));
  }
  await chooseImport(player, file);
  await player.button('Cancel').click();
  expect([await player.state(), await storedIn(page, 'latest')]).toEqual([before, stored]);
  expect(await storedIn(page, 'replaced')).toEqual([]);
});

test('names and seeds from a file or an address stay text', { tag: '@long' }, async ({ page, player }) => {
  const expectAsText = async (within = page.locator('body')) => {
    await expect(within.getByText(MARKUP).first()).toBeVisible();
    await expect(page.locator('img[src="x"]')).toHaveCount(0);
  };
  await player.open(`scenario=${encodeURIComponent(MARKUP)}`);
  await expectAsText();
  await pauseInFirstRoom(player, MARKUP);
  await expectAsText();

  const world = storedWorldOf(await latestRecord(page));
  world.home.heroes[0].name = `${MARKUP} $t(title.play) {{name}}`;
  await openSavesTab(player);
  await chooseImport(player, progressWith(world));
  await expectAsText(page.getByRole('region', { name: 'The file' }));
  await confirmImport(player);
  await dismiss(player);
  await page.getByRole('tab', { name: 'Hero' }).click();
  await expect(page.getByText(world.home.heroes[0].name).first()).toBeVisible();
  await page.getByRole('tab').first().click();
  await giveUp(player);
  await player.until(({ screen }) => screen === 'play');
  await player.button('Pause').click();
  await player.button(/^Notice board/).click();
  await page.getByRole('tab', { name: 'Journal' }).click();
  await expectAsText();
});
