import type { Locator } from '@playwright/test';
import { Fingers, PHONE, SCREENS } from './support/fingers.ts';
import { menusOnly } from './support/menusOnly.ts';
import { Pad } from './support/pad.ts';
import { middleOf, type Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

const [LEFT_THUMB, RIGHT_THUMB] = [1, 2];
const LONG = { tag: '@long' };

test.beforeEach(({ page }) => menusOnly(page));

async function strike({ page }: Player, key: string): Promise<void> {
  await page.keyboard.down(key);
  await page.keyboard.up(key);
}

async function tapWith(fingers: Fingers, control: Locator): Promise<void> {
  await fingers.put(RIGHT_THUMB, await middleOf(control));
  await fingers.lift(RIGHT_THUMB);
}

test('cards in view are played as fast as keys go, and the same key takes no prize', LONG, async ({ player }) => {
  await player.open('scenario=menu-elite');
  await player.reachTurn();
  const { hand } = await player.duel();
  for (const key of ['Digit1', 'Digit1']) await strike(player, key);
  expect((await player.duel()).hand).toHaveLength(hand.length - 2);

  await player.until(
    ({ screen }) => screen === 'reward',
    async () => {
      await player.look();
      for (const key of '54321') await strike(player, `Digit${key}`);
      if ((await player.state()).screen === 'duel') await strike(player, 'KeyE');
    },
  );
  for (const key of ['Digit1', 'KeyX']) await strike(player, key);
  expect((await player.state()).screen).toBe('reward');
});

test('a result waits for a mouse that moves, and for a pad', LONG, async ({ page, player }) => {
  for (const stir of [() => page.mouse.move(5, 5), () => new Pad(player).hold('north')]) {
    await player.open('scenario=exit');
    await page.keyboard.press('KeyF');
    await expect(page.getByRole('timer')).toHaveText(/4$/);
    await stir();
    await player.pass(4200);
    await expect(page.getByRole('timer')).toHaveText('Take your time.');
  }
});

test('the result pictures the weapon that was in hand', LONG, async ({ page, player }) => {
  await player.open('scenario=bow');
  for (const name of ['Pause', 'Give up', 'Give up']) await player.button(name).last().click();
  await expect(page.locator('.result-build img').first()).toHaveAttribute('src', /items\/bow/);
});

test('pads can be switched off, and Reset all restores them and the touch layout', LONG, async ({ page, player }) => {
  const pad = new Pad(player);
  const stored = () => page.evaluate(() => Object.values(localStorage).find((value) => value.includes('mirrored')));
  await player.open('');
  await player.button('Settings').click();
  await page.getByRole('tab', { name: 'Device' }).click();
  for (const name of ['Arrange', 'Mirror', 'Done']) await player.button(name).click();
  expect(await stored()).toContain('"mirrored":true');

  await page.getByRole('tab', { name: 'Controls' }).click();
  const pads = page.getByRole('switch', { name: 'Use gamepads' });
  await pad.choose(pads);
  await pad.choose(player.button('Switch off'));
  await pad.press('east');
  await expect(pads).not.toBeChecked();

  for (const _ of ['asks', 'does']) await player.button('Reset all').last().click();
  expect(await stored()).toContain('"mirrored":false');
  await pad.press('east');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test.describe('on the smallest phone', () => {
  test.use({ ...PHONE, viewport: SCREENS.smallest, contextOptions: { reducedMotion: 'reduce' } });

  test('a dragged card is put back when the game is interrupted', async ({ page, player }) => {
    await player.open('scenario=e2e-table');
    await player.reachTurn();
    const fingers = await Fingers.on(page);
    const before = await player.duel();
    const interruptions = [
      () => page.evaluate(() => window.dispatchEvent(new Event('blur'))),
      () => tapWith(fingers, player.button('Pause')),
      () => fingers.hold(SCREENS.upright).then(() => player.pass(200)),
    ];
    for (const interrupt of interruptions) {
      if ((await player.state()).paused) await player.button('Resume').tap();
      await player.look();
      const enemy = await middleOf(player.targets.first());
      await fingers.put(LEFT_THUMB, await middleOf(player.hand.first()));
      await fingers.put(LEFT_THUMB, enemy);
      await expect(player.hand.first()).toHaveAttribute('aria-pressed', 'true');
      await interrupt();
      await fingers.put(LEFT_THUMB, { x: enemy.x - 40, y: enemy.y });
      await fingers.lift(LEFT_THUMB);
      expect(await player.duel()).toEqual(before);
      await expect(page.locator('.hand-card[aria-pressed="true"]')).toHaveCount(0);
    }
  });

  test('with one thumb resting, the other takes an offer, pauses and resumes', async ({ page, player }) => {
    await player.open('scenario=offer');
    const fingers = await Fingers.on(page);
    await fingers.put(LEFT_THUMB, { x: 6, y: 200 });
    await player.reach('offer');
    await tapWith(fingers, page.locator('.choices button').first());
    expect((await player.state()).screen).toBe('play');
    await tapWith(fingers, player.button('Pause'));
    expect((await player.state()).paused).toBe(true);
    await tapWith(fingers, player.button('Resume'));
    expect((await player.state()).paused).toBe(false);
  });

  test('the Jump thumb takes nothing off as the game pauses, soon or late', LONG, async ({ page, player }) => {
    await player.open('scenario=movement');
    const jump = page.getByTestId('jump');
    const [{ character }, at] = [await player.state(), await middleOf(jump)];
    await player.button('Pause').tap();
    for (const ms of [100, 200, 1000]) {
      await player.pass(ms);
      await page.touchscreen.tap(at.x, at.y);
    }
    expect(await player.state()).toMatchObject({ paused: true, character });
    await expect(player.button(/^Take off/)).toHaveCount(0);
  });

  test(
    'a lifted card of ten is played by a tap on its side, and four potions leave the mana clear',
    LONG,
    async ({ page, player }) => {
      await player.open('scenario=show-table');
      await player.reachTurn();
      const potions = await page
        .locator('.potion')
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().bottom));
      expect(potions).toHaveLength(4);
      expect(Math.max(...potions)).toBeLessThanOrEqual((await page.locator('.mana-left').boundingBox())?.y ?? 0);

      for (const key of ['KeyX', 'Enter']) await page.keyboard.press(key);
      await page.keyboard.press(`Digit${(await player.duel()).hand.findIndex(({ id }) => id === 'paper_flurry') + 1}`);
      await expect(player.hand).toHaveCount(10);
      const [card, { hand }] = [player.hand.nth(8), await player.duel()];
      await card.tap();
      const [place, lifted] = [await card.boundingBox(), await card.locator('.card').boundingBox()];
      if (!place || !lifted) throw new Error('The card is not on the page');
      expect(lifted.x + 6).toBeLessThan(place.x);
      await page.touchscreen.tap(lifted.x + 4, lifted.y + lifted.height / 2);
      expect((await player.duel()).hand).toEqual(hand.toSpliced(8, 1));
    },
  );

  test('a tab that scrolls points to the rest, and one that fits does not', LONG, async ({ page, player }) => {
    const panel = page.getByRole('tabpanel');
    await player.open('');
    await player.button('Settings').tap();
    await expect(panel).not.toHaveAttribute('data-more');
    await page.getByRole('tab', { name: 'Controls' }).tap();
    await expect(panel).toHaveAttribute('data-more', 'below');
    await panel.evaluate((box) => box.scrollTo(0, box.scrollHeight));
    await expect(panel).toHaveAttribute('data-more', 'above');
  });
});
