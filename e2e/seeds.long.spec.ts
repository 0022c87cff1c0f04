import { giveUp } from './support/journal.ts';
import type { Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'], timezoneId: 'Asia/Seoul' });

async function copied(player: Player, name: string) {
  await player.button(name).click();
  await expect(player.button('Copied')).toBeVisible();
  return player.page.evaluate(() => navigator.clipboard.readText());
}

test('a copied link starts the same run, as an address or pasted on the board', async ({ player, page }) => {
  await player.open(`seed=${encodeURIComponent('달 & 빛')}&play=1`);
  const first = await player.state();
  await player.button('Pause').click();
  const link = await copied(player, 'Copy link');
  await player.button('Resume').click();
  await giveUp(player);

  await player.open(new URL(link).search.slice(1));
  expect(await player.state()).toMatchObject({ seed: '달 & 빛', fixtures: first.fixtures });

  await player.open('scenario=village');
  await player.visit('Notice board');
  await page.getByRole('tab', { name: 'Seed' }).click();
  await page.getByRole('textbox').fill(link);
  await page.keyboard.press('Enter');
  expect(await player.until(({ where }) => where === 'descent')).toMatchObject({ seed: '달 & 빛' });
});

test('a result offers the same seed again', async ({ player }) => {
  await player.open('scenario=last-quarter');
  const { seed } = await player.state();
  await player.reach('result');
  await player.button('Same seed').click();
  expect(await player.until(({ screen }) => screen === 'play')).toMatchObject({ seed, ending: null });
});

test('where the clipboard is refused, the text is shown to be copied by hand', async ({ player, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await player.open('seed=by-hand&play=1&night=2');
  await player.button('Pause').click();
  await player.button('Copy link').click();
  await expect(page.getByRole('textbox')).toHaveValue(/\?seed=by-hand&play=1&night=2&route=\w+$/);
});

test('the daily run follows the UTC date, lends its hero, and keeps a result to paste', async ({ player, page }) => {
  await page.clock.setSystemTime(new Date('2027-03-10T08:58:00+09:00'));
  await player.open('');
  await player.button('Village').click();
  await player.reach('play');
  const { character } = await player.state();
  async function openDaily() {
    await player.visit('Notice board');
    await page.getByRole('tab', { name: 'Daily' }).click();
  }

  await openDaily();
  await player.button('Set out').click();
  const lent = await player.until(({ where }) => where === 'descent');
  expect(lent.seed).toBe('daily-2027-03-09');
  expect(lent.character).not.toEqual(character);
  await giveUp(player);
  expect(await player.state()).toMatchObject({ where: 'village', character });

  await openDaily();
  await expect(player.button('Try again')).toBeVisible();
  expect(await copied(player, 'Copy result')).toMatch(
    /^Lanternfall daily run 2027-03-09\n💀⬛⬛ Fell in act 1\nLevel 1 .+ · 0:0\d · 0 banished · 0 banked\nhttp:\/\/localhost:\d+\/$/,
  );
  await page.clock.fastForward(120_000);
  await expect(page.getByRole('heading', { name: 'Mar 10, 2027' })).toBeVisible();
  await expect(player.button('Set out')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Daily results' })).toContainText('Mar 9, 2027 · 1 try');
});
