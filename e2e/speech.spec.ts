import { Pad } from './support/pad.ts';
import { expect, test } from './support/test.ts';

test('a lord speaks, a first death is answered, a villager has news, and the journal keeps it all', async ({
  page,
  player,
}) => {
  const caption = page.locator('.speech');
  await player.open('scenario=speech-lord');
  await player.pass(1500);
  await expect(caption).toContainText('You are not on the list of guests.');
  await expect(page.locator('.spoken[aria-live]', { hasText: 'Fox Bride: You are not on the list' })).toBeAttached();
  await page.keyboard.press('Enter');
  await expect(caption).toBeHidden();

  for (const name of ['Pause', 'Give up']) await player.button(name).click();
  await player.button('Give up').last().click();
  await player.button('Continue').click();
  await expect(caption).toContainText('Don’t ask how, there’s soup.');
  await caption.click();
  await expect(caption).toBeHidden();

  await player.visit('Smithy');
  await expect(page.getByRole('dialog', { name: 'Smithy' })).toContainText('Bring me what’s bent.');
  for (const name of ['Leave', /^Notice board/]) await player.button(name).click();
  await page.getByRole('tab', { name: 'Journal' }).click();
  await player.button('What was said').click();
  await expect(page.getByRole('list', { name: 'What was said' }).getByRole('listitem')).toContainText([
    /Fox Bride/,
    /The innkeeper/,
    /The smith/,
    /The guard/,
  ]);
});

test('a pad skips a line @long', async ({ page, player }) => {
  const pad = new Pad(player);
  await player.open('scenario=speech-lord');
  await player.pass(1500);
  await expect(page.locator('.speech')).toBeVisible();
  await pad.press('east');
  await expect(page.locator('.speech')).toBeHidden();
});
