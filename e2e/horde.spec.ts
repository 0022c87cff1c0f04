import { wayTo, winFight } from './support/moves.ts';
import { expect, test } from './support/test.ts';

test('a horde room seals, is won, and pays through its boxes', async ({ page, player }) => {
  await player.open('scenario=e2e-horde');
  expect(await player.state()).toMatchObject({ screen: 'play', barriers: 0, monsters: [], boxes: [], credits: 0 });

  await player.run(1);
  const sealed = await player.until(({ room }) => room?.sealed);
  expect(sealed.room?.kind).toBe('horde');
  expect(sealed.room?.monsters).toBeGreaterThanOrEqual(12);
  expect(sealed.room?.monsters).toBeLessThanOrEqual(18);
  expect(sealed.barriers).toBe(2);
  await expect(player.message).toHaveText(/sealed/);

  const secured = await winFight(player);
  expect(secured).toMatchObject({ barriers: 0, room: { monsters: 0 }, credits: 0 });
  expect(secured.boxes.length).toBeGreaterThanOrEqual(1);
  expect(secured.boxes.length).toBeLessThanOrEqual(5);
  await expect(player.message).toHaveText(/press F/);

  const paid = await player.until(
    ({ credits }) => credits > 0,
    async (state) => {
      await player.run(wayTo(state, state.boxes));
      await page.keyboard.press(state.offer ? 'Digit1' : 'KeyF');
    },
  );
  const opened = paid.boxes.filter((box) => box.opened);
  expect(paid.credits).toBe(opened.reduce((sum, box) => sum + box.credits, 0));
  await expect(player.message).toHaveText(`+${paid.credits} credits`);
});
