import { giveUp, journalLines } from './support/journal.ts';
import { pauseAndSave } from './support/moves.ts';
import { expect, test } from './support/test.ts';

/** The tests' clock stands on this day. */
const DAILY_SEED = 'daily-1970-01-01';

test.use({ timezoneId: 'Asia/Seoul' });

test('a daily link lends a guest the day’s hero, and the try that counts is in the player’s own game', async ({
  page,
  player,
}) => {
  await player.open(`seed=${DAILY_SEED}&play=1`);
  const { character } = await player.state();
  await giveUp(player);
  await player.button('Daily run').click();
  await expect(page.getByText(/until Friday,? (at )?9:00\sAM, your time/)).toBeVisible();
  await expect(page.getByText('No daily results yet.')).toBeVisible();

  await Promise.all([page.waitForEvent('load'), player.button('Set out').click()]);
  await player.arrive();
  expect(await player.state()).toMatchObject({ seed: DAILY_SEED, character, paused: false });
  expect(new URL(page.url()).search).toBe('?quality=low');
  await giveUp(player);
  await expect(player.button('Heroes')).toBeVisible();
  await player.button('Journal').click();
  await expect(journalLines(player)).toHaveText([/Daily run (?!· As a guest)/, /Daily run · As a guest/]);
});

test('a second link asks before it discards a guest’s unfinished run', { tag: '@long' }, async ({ page, player }) => {
  await player.open('seed=first&play=1&night=2');
  const left = await pauseAndSave(player);
  await player.open('seed=second&play=1');
  await player.button('Keep playing it').click();
  await page.reload();
  await player.arrive();
  expect(await player.state()).toEqual(left);
  await expect(player.button('Keep playing it')).toHaveCount(0);

  await player.open('seed=second&play=1');
  await Promise.all([page.waitForEvent('load'), player.button('Start the new run').click()]);
  await player.arrive();
  expect(await player.state()).toMatchObject({ seed: 'second', paused: false });
});
