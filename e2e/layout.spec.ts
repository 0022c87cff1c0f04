import { discomforts } from './support/discomforts.ts';
import { PHONE } from './support/fingers.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, viewport: { width: 640, height: 360 }, contextOptions: { reducedMotion: 'reduce' } });

test('the smallest phone can read and press the title, an offer and the pause menu', { tag: '@long' }, async ({
  page,
  player,
}) => {
  await player.open('');
  expect(await discomforts(page)).toEqual([]);
  await player.open('scenario=offer');
  await player.reach('offer');
  expect(await discomforts(page)).toEqual([]);
  await player.button('Pause').tap();
  for (const name of ['Bag', 'Hero', 'Rolls', 'Bestiary', 'Build', 'Deck', 'Sound', 'Controls']) {
    if (name === 'Sound') await player.button('Settings').tap();
    await page.getByRole('tab', { name }).tap();
    await expect(page.getByRole('tabpanel', { name })).toBeVisible();
    expect(await discomforts(page)).toEqual([]);
  }
});

test('the smallest phone can read and press the duel table and the result', async ({ page, player }) => {
  await player.open('scenario=duel');
  await player.reachTurn();
  expect(await discomforts(page)).toEqual([]);
  await player.button('Pause').tap();
  await player.button('Give up').tap();
  await page.getByRole('dialog', { name: 'Give up this run?' }).getByRole('button', { name: 'Give up' }).tap();
  await player.reach('result');
  expect(await discomforts(page)).toEqual([]);
});

test('ten cards lie side by side on the smallest phone, and the lifted one has its words', { tag: '@long' }, async ({
  page,
  player,
}) => {
  await player.open('scenario=show-table');
  await player.reachTurn();
  for (const key of ['KeyX', 'Enter']) await page.keyboard.press(key);
  await page.keyboard.press(`Digit${(await player.duel()).hand.findIndex(({ id }) => id === 'paper_flurry') + 1}`);
  await expect(player.hand).toHaveCount(10);
  const room = await page.getByRole('region', { name: 'Hand' }).evaluate((hand) => hand.clientWidth);
  const widths = await player.hand.locator('.card').evaluateAll((cards) => cards.map((card) => card.clientWidth));
  expect(Math.max(...widths)).toBeLessThanOrEqual(room / 10);
  const words = player.hand.last().getByText('Exhaust');
  await expect(words).toBeHidden();
  await expect(player.hand.last().locator('.card-gist')).toBeVisible();
  await player.hand.last().tap();
  await expect(words).toBeVisible();
});
