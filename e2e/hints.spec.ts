import { expect, test } from './support/test.ts';

test('hints come one at a time as they are needed, once for each player, unless asked for again', {
  tag: '@long',
}, async ({ player, page }) => {
  const hint = page.locator('.lesson p');
  await player.open('scenario=hints-first-room');
  await player.pass(1600);
  await expect(hint).toContainText('Run left and right');
  await expect(hint.locator('kbd')).toHaveText(['A', 'D']);
  await player.run(1);
  await player.pass(400);
  await expect(hint).toContainText('Jump');
  await player.until(({ room }) => room?.sealed);
  await player.run(0);
  await expect(hint).toContainText('The seal breaks');

  await player.open('scenario=hints-first-room');
  await player.pass(200);
  await expect(hint).toContainText('Jump');
  await player.button('Pause').click();
  await player.button('Settings').click();
  await page.getByRole('tab', { name: 'Assists' }).click();
  await page.getByRole('switch', { name: 'Hints' }).click();
  await player.pass(200);
  await expect(hint).toHaveCount(0);
  await player.button('Show them again').click();
  await player.button('Close').click();
  await player.button('Resume').click();
  await player.pass(400);
  await expect(hint).toContainText('Run left and right');
});
