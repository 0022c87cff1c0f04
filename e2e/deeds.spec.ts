import { expect, test } from './support/test.ts';

test('a vow is taken at the gate, and a first death does a deed that the board then shows', async ({ player }) => {
  const { page } = player;
  await player.open('scenario=village');
  await player.visit('Gate');
  for (const name of ['Vows', /^Alms Bowl/, 'Close', 'Set out']) await player.button(name).click();
  await player.button('Pause').click();
  await player.button('Give up').click();
  await page.getByRole('dialog', { name: /\?/ }).getByRole('button', { name: 'Give up' }).click();
  await expect(page.getByText('+20% for the vow')).toBeVisible();
  await expect(page.getByRole('complementary', { name: 'Deeds' })).toContainText('In your next run: Rocket Cart');
  await expect(page.getByRole('list', { name: 'Nearest deeds' }).getByRole('listitem')).toHaveCount(3);
  await player.button('Continue').click();
  await player.visit('Notice board');
  await page.getByRole('tab', { name: 'Deeds' }).click();
  await expect(page.getByRole('heading', { name: '1 of 73 deeds done' })).toBeVisible();
});
