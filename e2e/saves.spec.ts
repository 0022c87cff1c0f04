import { AUTOSAVE_MS } from '../src/app/saves/autosave.ts';
import { giveUp } from './support/moves.ts';
import { storedIn } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const GUEST = 'seed=saves&play=1';

test('a reload mid-jump, keys down, lands on the same hash, and the keys are let go', async ({ page, player }) => {
  await player.open(GUEST);
  await player.run(1);
  await page.keyboard.down('Space');
  const leaping = await player.until(({ hero }) => !hero?.grounded);

  await player.open(GUEST);
  expect(await player.state()).toEqual({ ...leaping, paused: true });
  await player.button('Resume').click();
  await player.until(({ hero }) => hero?.grounded);
  await player.pass(200);
  const landed = await player.hero();
  await player.pass(200);
  expect(await player.hero()).toEqual(landed);
});

test('a key that was held at the save does not wake a hero who gives up from the pause', async ({ player }) => {
  await player.open('');
  await player.button('Play').click();
  await player.run(1);
  await player.pass(200);
  await player.open('');
  await giveUp(player);
  // Off the beat of the frames, so that the village has ticks of its own before the frame ends.
  await player.pass(50);
  expect((await player.until(({ where }) => where === 'village')).hero?.asleep).toBe(true);
});

test('a reload mid-duel lands on the same hash, with the played card spent', async ({ page, player }) => {
  await player.open(`${GUEST}&bot=skilled&speed=10`);
  await player.until(({ duel }) => duel?.phase === 'hero' && duel.kind !== 'bell' && duel.energy > 0);
  await player.open(GUEST);
  await player.button('Resume').click();
  const dealt = await player.duel();
  await page.keyboard.press('KeyE');
  await player.button('End Anyway').click();
  await player.until(({ duel }) => duel?.phase === 'hero' && duel.round > dealt.round);
  await page.keyboard.press('Digit1');
  const played = await player.state();
  expect(played.duel?.hand).toHaveLength(4);

  await player.open(GUEST);
  expect(await player.state()).toEqual({ ...played, paused: true });
  await player.button('Resume').click();
  await expect(player.hand).toHaveCount(4);
});

test("guests and scenarios leave the player's run alone", async ({ player }) => {
  await player.open('');
  await player.button('Play').click();
  await player.run(1);
  await player.pass(400);
  await player.run(0);
  const own = await player.state();

  await player.open(GUEST);
  expect(await player.state()).toMatchObject({ seed: 'saves', paused: false });
  await player.open('scenario=exit');
  await player.open('');
  expect(await player.state()).toEqual({ ...own, paused: true });
});

test('nonsense in the address is explained over a resumed run too', async ({ page, player }) => {
  await player.open('');
  await player.button('Play').click();
  await player.pass(200);
  await player.open('scenario=nowhere');
  await expect(page.getByRole('alert')).toHaveText(/scenario “nowhere”/);
  await player.button('Dismiss').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('settings last', async ({ page, player }) => {
  const music = page.getByRole('slider', { name: 'Music' });
  await player.open(GUEST);
  await player.button('Pause').click();
  await player.button('Settings').click();
  await music.fill('0.3');

  await player.open(GUEST);
  await player.button('Settings').click();
  await expect(music).toHaveValue('0.3');
});

test('with storage blocked there is one warning, and play goes on', async ({ page, player }) => {
  await page.addInitScript(() => {
    for (const storage of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, storage, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  });
  await player.open(GUEST);
  await expect(page.getByRole('alert')).toHaveText(/full or blocked/);
  await player.button('Dismiss').click();
  await player.run(1);
  await player.until(({ room }) => room?.sealed);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a second tab takes the slot, and the first pauses and says so', async ({ context, page, player }) => {
  await player.open(GUEST);
  await player.pass(AUTOSAVE_MS);
  await storedIn(page, 'latest');
  const second = await context.newPage();
  await second.goto(page.url());
  // The slot is opened before the picture is made.
  await second.locator('canvas').first().waitFor({ state: 'attached' });
  await second.close();

  await player.until(({ paused }) => paused);
  await expect(page.getByRole('alert')).toHaveText(/another tab/);
  await Promise.all([page.waitForEvent('load'), player.button('Play here').click()]);
  await player.arrive();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
