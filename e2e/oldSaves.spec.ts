import { PAGE_MS } from '../src/ui/story/teller.ts';
import { readFixture } from '../tools/fixtures/stored.ts';
import { download, openSavesTab } from './support/files.ts';
import { dismiss, giveUp } from './support/moves.ts';
import { installProfile, profileWith, releasedRecord } from './support/profile.ts';
import { leaveGame, replaceRecord, spoilLatest } from './support/storage.ts';
import { expect, test } from './support/test.ts';

test('a browser profile that the first release left opens whole', async ({ page, player }) => {
  const { shown, ...profile } = readFixture('format-1', 'browser.json.gz');
  // The bell that stood in the room is now the one that the hero carries.
  const lastShown = ({ hash, fixtures, ...state }) => ({
    ...state,
    fixtures: fixtures.filter(({ kind }) => kind !== 'bell'),
    paused: true,
  });
  await installProfile(page, profile);

  // Its last moments are only in the command log.
  await player.open('');
  expect(await player.state()).toMatchObject(lastShown(shown.player));
  await openSavesTab(player);
  await expect(page.getByText('Progress from before an import')).toBeVisible();
  // The release gave this up over one unknown item. Play has overtaken it since, so it is listed without a notice.
  await expect(page.getByText('Another copy of your save has been recovered')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);

  const { settings, history } = JSON.parse(String(await download(player.button(/^Export$/))));
  expect(settings).toMatchObject(JSON.parse(profile.localStorage['lanternfall/settings']));
  const entries = profile.databases[1].stores.find(({ name }) => name === 'entries').rows;
  expect(history).toHaveLength(entries.length);
  for (const { value } of entries) {
    expect(history).toContainEqual({ entry: expect.objectContaining(value), replay: expect.any(String) });
  }

  await player.open('seed=second%20guest&play=1');
  expect(await player.state()).toMatchObject(lastShown(shown.guest));
});

test('a save that the first release gave up is offered again, and joins the new game once', async ({
  page,
  player,
}) => {
  const record = releasedRecord('act-2-horde', (world) => world.replace('"found":[', '"found":["grail",'));
  const { home, run } = JSON.parse(record.world);
  await installProfile(page, profileWith({ damaged: [record, record] }));
  await player.open('');
  await expect(page.getByRole('alert')).toHaveText(/can be played again/);
  await dismiss(player);
  await openSavesTab(player);
  await player.button(/^Restore: A save with 3 heroes/).click();
  await Promise.all([page.waitForEvent('load'), player.button(/^Restore$/).click()]);
  await player.arrive();
  expect(await player.state()).toMatchObject({ bank: home.bank, credits: run.credits, build: run.build });

  await dismiss(player);
  await openSavesTab(player);
  await expect(page.getByText('Progress from before an import')).toBeVisible();
  await expect(player.button(/^Restore: /)).toHaveCount(0);
});

test('a player of the first release is told the opening once, and loses nothing by it', async ({ page, player }) => {
  const record = releasedRecord('village');
  const { home } = JSON.parse(record.world);
  const opening = page.locator('.story-opening');
  await installProfile(page, profileWith({ latest: record }));
  await player.open('');
  const { character } = await player.state();
  await player.visit('Gate');
  await player.button('Set out').click();
  await player.until(({ where, hero }) => where === 'descent' && hero?.grounded);
  await expect(opening).toContainText('No morning has come');
  await player.pass(PAGE_MS);
  await expect(opening).toContainText('nine lords');
  expect(await player.state()).toMatchObject({ bank: home.bank, character });

  await player.run(1);
  await player.until(({ room }) => room?.sealed);
  await player.run(0);
  await player.pass(200);
  await expect(opening).toBeEmpty();

  await player.button('Pause').click();
  await giveUp(player);
  await expect(player.button('Continue to the village')).toBeFocused();
  await player.button('Again').click();
  await player.until(({ where, hero }) => where === 'descent' && hero?.grounded);
  await expect(player.message).toContainText('Act 1');
  await expect(opening).toBeEmpty();
});

test('a run goes on without what the content lacks, and a damaged one is set aside', { tag: '@long' }, async ({
  page,
  player,
}) => {
  const lacking = releasedRecord('every-card-and-relic', (world) =>
    world.replaceAll(/"(paper_talisman|strike|knight|rice_ball|goblin)"/g, '"$1_2"'),
  );
  await installProfile(page, profileWith({ latest: lacking }));
  await player.open('');
  await expect(page.getByRole('alert')).toHaveText(/kept safe/);
  await dismiss(player);
  const { bank, tick } = await player.state();
  for (const tab of await page.getByRole('tab').all()) await tab.click();
  await page.keyboard.press('Escape');
  await player.until((state) => state.tick > tick + 100);

  await leaveGame(page);
  const { run } = JSON.parse((await spoilLatest(page, (record) => ({ ...record, run: '{' }))).world);
  await replaceRecord(page, 'previous', null);
  await player.open('');
  await expect(page.getByRole('alert')).toHaveText(/set aside/);
  expect(await player.state()).toMatchObject({ screen: 'title', bank: bank + run.credits });
});
