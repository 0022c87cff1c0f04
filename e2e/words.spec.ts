import { PHONE, SCREENS } from './support/fingers.ts';
import { HANDS } from './support/hands.ts';
import { menusOnly } from './support/menusOnly.ts';
import { expect, test } from './support/test.ts';

test.beforeEach(({ page }) => menusOnly(page));

test('an event warns of a cap, and after it tells what came', async ({ page, player }) => {
  await player.open('scenario=menu-rabbit');
  await player.button('Pause').click();
  await page.getByRole('tab', { name: 'Build' }).click();
  await player.button('Drink Ginseng Tonic').click();
  await expect(page.getByRole('dialog', { name: 'It would give you nothing' })).toContainText('Spirit is already full');
  for (const name of ['Cancel', 'Resume']) await player.button(name).click();

  await page.keyboard.press('KeyF');
  await expect(player.button(/^Buy from/)).toContainText('Gain a potion. There is room for only 1 of the 2 potions.');
  await player.button(/^Buy from/).click();
  await expect(page.locator('.ending-effects')).toHaveText(/^You paid 20 gold\. You gained [\w ]+\. There is room/);
});

test('an event is not used up for nothing without asking', { tag: '@long' }, async ({ page, player }) => {
  await player.open('scenario=menu-rested');
  await page.keyboard.press('KeyF');
  await expect(page.getByRole('dialog')).toBeVisible();
  for (const [answer, isChosen] of [
    ['Cancel', false],
    ['Choose it anyway', true],
  ] as const) {
    await page.keyboard.press('Digit1');
    await page.getByRole('dialog', { name: 'It would give you nothing' }).getByRole('button', { name: answer }).click();
    const { screen, visit } = await player.state();
    expect([screen, Boolean(visit?.outcome)]).toEqual(['visit', isChosen]);
  }
});

test('a card marks only the numbers that have changed, and no mark lies over another line', { tag: '@long' }, async ({
  page,
  player,
}) => {
  await player.open('scenario=every-card&lang=ko');
  await page.keyboard.press('Escape');
  await page.getByRole('tab').last().click();
  const tall = await page.locator('.card-list b[data-trend]').evaluateAll((marks) =>
    marks.map((mark) => {
      const line = Number.parseFloat(getComputedStyle(mark.parentElement ?? mark).lineHeight);
      const [, painted = ''] = getComputedStyle(mark).backgroundSize.split(' ');
      return Number.parseFloat(painted) - line;
    }),
  );
  expect(tall.length).toBeGreaterThan(20);
  expect(Math.max(...tall)).toBeLessThan(0.5);

  await player.open('scenario=e2e-strong');
  await player.reachTurn();
  const talisman = player.hand.filter({ hasText: 'Paper Talisman' });
  await expect(talisman.locator('.damage b')).toHaveCount(2);
  await expect(talisman.locator('.damage b[data-trend]')).toHaveCount(1);
  await expect(talisman.locator('.damage b').first()).toHaveAttribute('data-trend', 'raised');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: SCREENS.smallest });

  test('a hint keeps clear of the controls and the card bar', async ({ page, player }) => {
    await player.open('scenario=hints-bell');
    await page.touchscreen.tap(320, 120);
    const hint = page.locator('.lesson[data-hidden="false"] p');
    let isShown = false;
    await player.until(
      () => isShown,
      async () => {
        isShown = await hint.isVisible();
      },
    );
    const { y = 0, height = Number.NaN } = (await hint.boundingBox()) ?? {};
    // No control can be put above this, and the card bar is at the bottom.
    expect(y + height).toBeLessThan(0.3 * SCREENS.smallest.height);
  });

  for (const device of ['keys', 'touch', 'gamepad'] as const) {
    test(`Rica sells back by ${device}`, { tag: device === 'touch' ? [] : '@long' }, async ({ page, player }) => {
      await player.open('scenario=village');
      await player.visit('Rica’s shop');
      const hands = await HANDS[device](player);
      const bank = page.locator('.keeper-bank');
      await hands.choose(page.getByRole('tab', { name: 'Sell' }));
      await hands.choose(player.button(/^Sell/));
      await expect(bank).toContainText('2,604');
      await hands.choose(page.getByRole('tab', { name: 'Buy back' }));
      await hands.choose(player.button(/^Buy back/));
      await expect(bank).toContainText('2,600');
      await expect(page.getByText('You have sold nothing that she still holds.')).toBeVisible();
    });
  }
});
