import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { BANK, becomeVeteran, USER_AGENTS } from './support/backup.ts';
import { confirmImport, openSavesTab } from './support/files.ts';
import { Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

const LONG = { tag: '@long' };

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function copyAsText(player: Player): Promise<string> {
  await player.button('Copy as text').click();
  await expect(player.button('Copied')).toBeVisible();
  return player.page.evaluate(() => navigator.clipboard.readText());
}

async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
  await page.getByRole('textbox').focus();
  await page.keyboard.press('ControlOrMeta+V');
}

test.describe('in Safari', () => {
  test.use({ userAgent: USER_AGENTS.safari });

  test('a player with something to lose is led to the Home Screen, and their progress follows as text', async ({
    browser,
    page,
    player,
  }) => {
    await player.open('');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await becomeVeteran(player);
    await expect(page.getByRole('alert')).toHaveText(/after a week away/);
    await player.button('Keep my progress').click();
    await expect(page.getByRole('dialog')).toContainText('Add to Home Screen');
    const text = await copyAsText(player);

    const homeScreen = await browser.newContext();
    await homeScreen.addInitScript(() => Object.assign(navigator, { standalone: true }));
    const installed = await Player.at(await homeScreen.newPage());
    await installed.open('');
    await installed.button('Paste').click();
    await paste(installed.page, text.slice(0, 400));
    await expect(installed.page.getByRole('dialog')).toContainText('Part of the text is missing');
    await paste(installed.page, `Here it is:\n> ${text.replace(/.{64}/g, '$& \r\n> ')}\n`);
    await confirmImport(installed);
    expect(await installed.state()).toMatchObject({ bank: BANK, where: 'village' });
    await expect(installed.page.getByRole('alert')).toHaveText(/progress was replaced/);
    expect(installed.complaints).toEqual([]);
    await homeScreen.close();
  });
});

test.describe('in another app’s browser', () => {
  test.use({ userAgent: USER_AGENTS.inApp });

  test('Export leads to the share sheet, whose file imports', LONG, async ({ page, player }) => {
    const shared: string[] = [];
    await page.exposeFunction('hand', (text: string) => shared.push(text));
    await page.addInitScript(`Object.assign(navigator, {
      canShare: ({ files }) => files?.[0].type === 'text/plain',
      share: async ({ files }) => hand(await files[0].text()),
    })`);
    await player.open('');
    await becomeVeteran(player);
    await player.button('Later').click();
    await player.open('');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await player.button('Pause').click();
    await openSavesTab(player);
    await player.button('Export').click();
    await player.button('Share').click();
    await expect.poll(() => shared).toHaveLength(1);

    await page.keyboard.press('Escape');
    await player.button('Paste').click();
    await paste(page, shared.join(''));
    await expect(page.getByRole('region', { name: /^The file/ })).toContainText('4,321');
  });
});

test(
  'in another site’s frame, a player with something to lose is led to a tab of its own',
  LONG,
  async ({ baseURL, page, player }) => {
    const body = `<link rel="icon" href="data:,"><body style="margin: 0"><iframe src="${baseURL}?quality=low" width="630" height="350" allow="screen-wake-lock">`;
    const portal = createServer((_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(body));
    await once(portal.listen(0, 'localhost').unref(), 'listening');
    await player.open('');
    await becomeVeteran(player);
    await expect(page.getByRole('alert')).toHaveCount(0);
    // Another origin of the same site, so the frame finds the save.
    await page.goto(`http://localhost:${(portal.address() as AddressInfo).port}/`);
    const frame = page.frameLocator('iframe');
    await expect(frame.getByRole('alert')).toHaveText(/inside another site’s page/);
    await page.clock.fastForward(1000);
    await frame.getByRole('button', { name: 'Keep my progress' }).click();
    await page.clock.fastForward(1000);
    const [tab] = await Promise.all([
      page.waitForEvent('popup'),
      frame.getByRole('button', { name: 'Open a tab' }).click(),
    ]);
    await expect(tab.getByRole('dialog', { name: 'Bring your progress here' })).toBeVisible();
    portal.close();
  },
);
