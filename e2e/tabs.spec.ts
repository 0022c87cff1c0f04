import type { Page } from '@playwright/test';
import { readGameFile } from '../src/app/files/gameFile.ts';
import { readReplay } from '../src/app/replays/replay.ts';
import { verify } from '../src/app/replays/verify.ts';
import { shipped as content } from '../tools/testing/shipped.ts';
import { download } from './support/files.ts';
import { giveUp, journalLines, passUntilShown } from './support/journal.ts';
import { pauseAndSave } from './support/moves.ts';
import { storedIn } from './support/storage.ts';
import { expect, test } from './support/test.ts';

function localStorageOf(page: Page): Promise<Record<string, string>> {
  return page.evaluate(() => ({ ...localStorage }));
}

test('an older tab stops at once, and harms neither the save, the journal, the day nor the replay', async ({
  page,
  player: older,
}) => {
  await older.open('');
  await older.button('Daily run').click();
  await older.button('Set out').click();
  await older.pass(1000);
  await pauseAndSave(older);
  await older.button('Give up').click();
  const lastPress = await page
    .getByRole('dialog', { name: /\?/ })
    .getByRole('button', { name: 'Give up' })
    .boundingBox();

  const newer = await older.inNewTab();
  await newer.open('');
  await passUntilShown(older, page.getByRole('alert').filter({ hasText: /another tab/ }));
  await newer.button('Resume').click();
  await newer.run(1);
  await newer.until(({ room }) => room?.sealed);
  await newer.run(0);
  await newer.pass(2000);
  const played = await pauseAndSave(newer);
  await newer.page.goto('about:blank');

  const before = [await storedIn(page, 'latest'), await localStorageOf(page), await older.state()];
  await older.look();
  await page.mouse.click((lastPress?.x ?? 0) + (lastPress?.width ?? 0) - 2, (lastPress?.y ?? 0) + 2);
  await page.keyboard.press('Escape');
  await older.pass(1000);
  await page.evaluate(() => window.dispatchEvent(new Event('pagehide')));
  expect([await storedIn(page, 'latest'), await localStorageOf(page), await older.state()]).toEqual(before);
  await page.close({ runBeforeUnload: true });

  await newer.open('');
  expect(await newer.state()).toEqual(played);
  await newer.button('Resume').click();
  await giveUp(newer);
  await newer.button('Journal').click();
  await expect(journalLines(newer)).toHaveCount(1);
  await newer.button(/^Fell in act 1/).click();
  const replay = readReplay(content, await readGameFile(await download(newer.button('Save replay')), 'replay'));
  expect(verify(content, replay)).toMatchObject({ verified: true, outcome: 'died', gaps: 0, olderRules: false });
  expect(replay.chapters).toHaveLength(2);

  for (const _ of ['the run', 'the journal']) await newer.page.keyboard.press('Escape');
  await newer.button('Daily run').click();
  const seconds = Math.floor(replay.result.ticks / 100);
  expect(seconds).toBeGreaterThan(3);
  const days = newer.page.getByRole('list', { name: 'Daily results' });
  await expect(days).toContainText(new RegExp(`1 try.*0:0?${seconds} `));
  expect(newer.complaints).toEqual([]);
});
