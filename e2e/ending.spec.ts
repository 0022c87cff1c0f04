import { expect, test } from './support/test.ts';

test('an ending is chosen and read by keys, ends in credits, and is kept in the journal', async ({ page, player }) => {
  await player.open('scenario=story-verdict');
  await expect(player.button(/^Pay the page/)).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  const book = page.getByRole('dialog', { name: 'The Fourth Clerk' });
  for (const words of ['The hat is too large', 'exactly one day', 'The night stays', 'four bowls']) {
    await expect(book.locator('[aria-live]')).toContainText(words);
    await page.keyboard.press('Enter');
  }
  await expect(book).toContainText('phaser');
  await page.keyboard.press('Escape');
  await player.reach('result');
  await expect(player.button('Continue')).toBeFocused();
  await page.keyboard.press('Enter');

  await player.visit('Notice board');
  await page.getByRole('tab', { name: 'Journal' }).click();
  await player.button('Lords').click();
  await expect(player.button('The Morning')).toHaveCount(0);
  await player.button('The Fourth Clerk').click();
  await expect(book).toContainText('The hat is too large');
});
