import type { Locator } from '@playwright/test';
import sharp from 'sharp';
import { expect, test } from './support/test.ts';

/** The colour on the screen at these shares of its width, just under its top edge. */
async function coloursOf(locator: Locator, ...shares: number[]): Promise<string[]> {
  const picture = sharp(await locator.screenshot({ animations: 'disabled' }));
  const { data, info } = await picture.raw().toBuffer({ resolveWithObject: true });
  return shares.map((share) => {
    const at = (3 * info.width + Math.floor(share * info.width)) * info.channels;
    return data.toString('hex', at, at + 3);
  });
}

test('with forced colours a health bar shows what is left, and on differs from off', async ({ page, player }) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  await player.open('scenario=e2e-table');
  await player.reachTurn();
  await page.keyboard.press(`Digit${(await player.duel()).hand.findIndex(({ id }) => id === 'strike') + 1}`);
  const hurt = (await player.duel()).enemies.find(({ hp, maxHp }) => hp < maxHp);
  const [kept, lost] = await coloursOf(page.locator(`[data-enemy="${hurt?.id}"] .health`), 0.12, 0.9);
  expect(kept).not.toBe(lost);

  await player.button('Pause').click();
  await player.button('Settings').click();
  const [tab, hints] = [page.getByRole('tab', { name: 'Assists' }), page.getByRole('switch', { name: 'Hints' })];
  const choice = player.button('85%');
  const shown: [Locator, Locator][] = [
    [tab, tab],
    [hints, hints.locator('.switch')],
    [choice, choice],
  ];
  for (const [control, sign] of shown) {
    const before = await coloursOf(sign, 0.5);
    await control.click();
    await player.pass(20);
    expect(await coloursOf(sign, 0.5)).not.toEqual(before);
  }
});
