import type { Page } from '@playwright/test';
import { seriousFaults } from './support/axe.ts';
import { giveUp } from './support/moves.ts';
import type { Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

async function openSettings(player: Player, tab: string): Promise<void> {
  await player.button('Pause').click();
  await player.button('Settings').click();
  await player.page.getByRole('tab', { name: tab }).click();
}

function canvasPrint(page: Page): Promise<string> {
  return page
    .locator('#stage canvas:not(.dissolving)')
    .first()
    .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}

test('a duel is told aloud, and assists change the run and are noted on its result', async ({ player, page }) => {
  await player.open('scenario=e2e-duel');
  await player.reachTurn();
  const log = page.getByRole('log', { name: 'What has happened' });
  await expect(page.getByRole('application', { name: 'Duel' })).toBeFocused();
  await expect(log).toContainText(/You are to play, round 1.*Wisp, \d+ HP\. Intends/);
  await expect(page.locator('.lesson')).toHaveCount(0);
  expect(await seriousFaults(page)).toEqual([]);

  const strike = (await player.duel()).hand.findIndex(({ id }) => id === 'strike');
  await page.keyboard.down(`Digit${strike + 1}`);
  await expect(page.locator('.table [aria-live]')).toContainText(/^Strike.* would (take|be banished)/);
  await page.keyboard.up(`Digit${strike + 1}`);
  await expect(log).toContainText(/You play Strike\. [\w -]+ takes \d+\./);

  const { maxQuarters } = await player.hero();
  await openSettings(player, 'Assists');
  await player.button('50%').click();
  await player.button('+2').click();
  expect((await player.hero()).maxQuarters).toBe(maxQuarters + 8);
  expect(await seriousFaults(page)).toEqual([]);
  await player.button('Close').click();
  await player.button('Resume').click();
  const { tick } = await player.state();
  await player.pass(1000);
  // The blow's hit-stop may still withhold a few.
  expect((await player.state()).tick - tick).toBeGreaterThan(40);
  expect((await player.state()).tick - tick).toBeLessThanOrEqual(51);

  await player.button('Pause').click();
  await giveUp(player);
  await player.reach('result');
  await expect(page.getByText('Assists: 50% speed · 2 extra hearts')).toBeVisible();
  expect(await seriousFaults(page)).toEqual([]);
});

test('each display switch reaches the canvas or the styles', { tag: '@long' }, async ({ player, page }) => {
  await player.open('scenario=last-quarter');
  await player.until(
    ({ screen }) => screen === 'dying',
    async () => {},
  );
  await page.keyboard.press('Escape');
  await player.button('Settings').click();
  await page.getByRole('tab', { name: 'Display' }).click();
  const toggle = (name: string) => page.getByRole('switch', { name });

  // The game is paused just after a blow, so the picture changes only by a switch.
  for (const name of ['No flashes', 'No screen shake', 'Outlines', 'Larger text']) {
    await player.pass(200);
    const before = await canvasPrint(page);
    await player.pass(200);
    expect((await canvasPrint(page)) === before, `still before ${name}`).toBe(true);
    await toggle(name).click();
    await player.pass(200);
    expect((await canvasPrint(page)) === before, `unchanged by ${name}`).toBe(false);
  }
  await expect(page.getByRole('tabpanel', { name: 'Display' }).locator('p').first()).toHaveCSS('zoom', '1.2');

  const dialog = page.getByRole('dialog', { name: 'Settings' });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(dialog).toHaveCSS('animation-duration', '0s');
  await player.pass(200);
  await expect(toggle('Reduced motion')).toBeChecked();
  await toggle('Reduced motion').click();
  await expect(dialog).not.toHaveCSS('animation-duration', '0s');
});

test('a result is told aloud, and waits for a reader who tabs, asks or has set it to', { tag: '@long' }, async ({
  player,
  page,
}) => {
  const askings = [
    () => page.keyboard.press('Tab'),
    () => player.button('Stay').click(),
    // By now it is set to wait.
    async () => {},
  ];
  for (const [turn, ask] of askings.entries()) {
    await player.open('scenario=exit');
    await page.keyboard.press('KeyF');
    await player.reach('result');
    await ask();
    await expect(page.getByRole('timer')).toHaveText('Take your time.');
    await player.pass(4000);
    await player.button('Continue').click();
    await expect(page.getByRole('log')).toContainText(/^You made it home\..* Banked: \d+/);
    const { tick } = await player.state();
    await player.until((state) => state.tick > tick);
    if (turn !== 1) continue;
    await player.button('Settings').click();
    await page.getByRole('tab', { name: 'Assists' }).click();
    await page.getByRole('switch', { name: 'Results wait for me' }).click();
  }
});
