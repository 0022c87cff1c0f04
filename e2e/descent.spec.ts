import { AT_GATE, banishBoss, breakBoss, skipBossPrize, walkToHint, walkToStair } from './support/descent.ts';
import { PHONE } from './support/fingers.ts';
import { HANDS } from './support/hands.ts';
import { expect, test } from './support/test.ts';

const GO_DOWN = { name: 'Go down to the Orc Warrens?' };

test('the sealed boss door says what opens it', { tag: '@long' }, async ({ page, player }) => {
  await player.open('scenario=boss-door');
  await walkToHint(player, 1, /boss’s door/);
  await expect(page.getByText('Secure 1 more horde room to open the boss’s door.')).toBeVisible();
});

test('a boss is beaten, the gate and the stair ask first, and the stair leads to act 2', async ({ page, player }) => {
  const { message } = player;
  await player.open('scenario=e2e-boss');
  await expect(message).toHaveText(/bring steady damage/);
  await breakBoss(player);
  await expect(page.getByRole('heading', { name: 'Jelly King' })).toBeVisible();
  await skipBossPrize(player);
  await expect(page.getByRole('button', { name: /The price: / })).toHaveCount(3);
  const { relicOffer } = await player.state();
  await player.until(
    ({ screen }) => screen !== 'relic',
    () => page.keyboard.press('Digit1'),
  );
  expect((await player.state()).build?.relics).toEqual([relicOffer[0]]);
  await expect(message).toHaveText(/Jelly King is banished! \+\d+ credits for speed\. Go home .* stair/);

  await walkToHint(player, -1, AT_GATE);
  await page.keyboard.press('KeyF');
  await expect(page.getByRole('dialog', { name: 'Go home now?' })).toContainText('stair to the Orc Warrens is open');
  await page.keyboard.press('KeyF');
  await page.keyboard.press('Space');
  expect(await player.state()).toMatchObject({ screen: 'play', paused: false, ending: null });

  await walkToStair(player);
  await page.keyboard.press('KeyF');
  await expect(page.getByRole('dialog', GO_DOWN)).toContainText('1 chest in this act is still shut');
  await page.keyboard.press('Space');
  expect(await player.state()).toMatchObject({ paused: false, room: { kind: 'boss' } });
  await page.keyboard.press('KeyF');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(message).toHaveText(/^Act 2: the Orc Warrens/);
  expect(await player.state()).toMatchObject({ screen: 'play', room: { kind: 'start' } });
});

test('going home while the boss stands is done only when confirmed', async ({ page, player }) => {
  await player.open('scenario=explored');
  await page.keyboard.press('KeyM');
  await player.button(/^Gate/).click();
  await page.keyboard.press('KeyF');
  await expect(page.getByRole('dialog', { name: 'Go home now?' })).toContainText('Jelly King still stands');
  await player.button('Go home').click();
  await expect(page.getByRole('dialog', { name: 'You made it home' })).toContainText('Old Crypt, act 1 of 3');
  expect((await player.state()).paused).toBe(false);
});

test('the last boss clears the Night, and opens the next with its rule', async ({ page, player }) => {
  await player.open('scenario=e2e-last-boss');
  await breakBoss(player);
  await banishBoss(player);
  await walkToHint(player, -1, AT_GATE);
  await page.keyboard.press('KeyF');
  await expect(page.getByRole('dialog', { name: 'Go home now?' })).toContainText('1 chest in this act is still shut');
  await player.pass(600);
  await player.button('Go home').click();
  const result = page.getByRole('dialog', { name: 'The night is won' });
  await expect(result).toContainText('act 3 of 3 · Credits ×1.5 for clearing');
  await expect(result).toContainText('Night 2 is open: Champions');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const device of ['touch', 'gamepad'] as const) {
    test(`the stair asks first by ${device}`, { tag: '@long' }, async ({ page, player }) => {
      await player.open('scenario=e2e-boss');
      await breakBoss(player);
      await banishBoss(player);
      await walkToStair(player);
      // The touch controls come back at the first touch.
      if (device === 'touch') await page.touchscreen.tap(PHONE.viewport.width / 2, PHONE.viewport.height / 3);
      const hands = await HANDS[device](player);
      for (const [answer, kind] of [
        ['Cancel', 'boss'],
        ['Go down', 'start'],
      ]) {
        await hands.interact();
        await hands.choose(page.getByRole('dialog', GO_DOWN).getByRole('button', { name: answer }));
        await player.pass(20);
        expect(await player.state()).toMatchObject({ paused: false, room: { kind } });
      }
    });
  }
});
