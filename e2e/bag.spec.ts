import { PHONE } from './support/fingers.ts';
import { expect, test } from './support/test.ts';

test('a helm is compared, worn by keys alone, and then counted on the sheet', async ({ page, player }) => {
  const { keyboard } = page;
  await player.open('scenario=bag');
  await expect(player.button('Open the bag: Iron Helm +1 is worth wearing')).toBeVisible();
  await keyboard.press('KeyI');
  await expect(player.button(/^Iron Helm/)).toBeFocused();
  await keyboard.press('ArrowLeft');
  await expect(player.button('Horn Bow')).toBeFocused();
  await keyboard.press('ArrowRight');
  await expect(page.getByRole('row', { name: /Guard/ })).toHaveText(/15→ 17 ▲/);
  await keyboard.press('Enter');
  await expect(player.button('Head: Iron Helm +1')).toBeFocused();

  await page.getByRole('tab', { name: 'Hero' }).click();
  await expect(page.getByRole('listitem', { name: 'Guard' })).toContainText(/Iron Helm\+1.*Iron Helm, enchanted\+1/);
  await keyboard.press('KeyB');
  expect((await player.state()).paused).toBe(false);
});

test('a bow sends the shield to the bag and refuses it, but gives way to a torch', { tag: '@long' }, async ({
  page,
  player,
}) => {
  await player.open('scenario=bag');
  await page.keyboard.press('KeyB');
  await player.button('Horn Bow').click();
  await player.button(/^Equip/).click();
  await expect(player.button('Off hand: nothing')).toBeVisible();
  await expect(player.button('Iron Arrow ×120')).not.toHaveAccessibleName(/chosen/);
  await player.button('Iron Arrow ×120').dblclick();
  await expect(player.button('Iron Arrow ×120, chosen')).toBeVisible();

  await player.button('Wooden Shield').dblclick();
  await expect(page.getByRole('alert')).toContainText('needs both hands');
  await expect(player.button('Off hand: nothing')).toBeVisible();
  await player.button('Pine Torch').dblclick();
  await expect(player.button('Main hand: nothing')).toBeVisible();
});

test('the weapon card pictures the weapon in hand', { tag: '@long' }, async ({ page, player }) => {
  await player.open('scenario=bow');
  await player.button('Pause').click();
  await page.getByRole('tab', { name: 'Build' }).click();
  await expect(page.locator('.card-emblem')).toHaveAttribute('src', /items\/bow/);
});

test('a fight fills the log and the bestiary, and an icon explains an ailment', { tag: '@long' }, async ({
  page,
  player,
}) => {
  await player.open('scenario=bag');
  await player.until(({ monsters }) => monsters.length < 4);
  await player.button(/Food poisoning/).hover();
  await player.pass(400);
  await expect(page.getByRole('tooltip')).toContainText('Spirit does not regenerate');
  await page.mouse.move(0, 0);
  await player.button(/Drunk/).focus();
  await expect(page.getByRole('tooltip')).toContainText('One more');

  await page.keyboard.press('Escape');
  await page.getByRole('tab', { name: 'Rolls' }).click();
  await expect(page.getByRole('tabpanel')).toContainText(/You → .* vs Guard \d+ Hit for \d+/);
  await page.getByRole('tab', { name: 'Bestiary' }).click();
  await expect(page.getByRole('listitem', { name: 'Dokkaebi' })).toContainText(/You hit it \d+%/);
});

test('the phoenix ignores a hammered jump, and raises the hero on Enter', { tag: '@long' }, async ({
  page,
  player,
}) => {
  await player.open('scenario=phoenix');
  await player.reach('revive');
  for (let press = 0; press < 4; press++) await page.keyboard.press('Space');
  await expect(player.button('Rise here')).toBeFocused();
  await page.keyboard.press('Enter');
  expect(await player.state()).toMatchObject({ screen: 'play', hero: { quarters: 3 } });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap only shows an item; its button uses it, and a switch turns a habit off', { tag: '@long' }, async ({
    page,
    player,
  }) => {
    await player.open('scenario=village');
    await player.button(/^Open the bag: Wooden Shield/).tap();
    await player.button('Rice Ball ×2').tap();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await player.button(/^Eat$/).tap();
    await expect(page.getByRole('alert')).toContainText('another bite');
    await player.button(/^Wooden Shield/).tap();
    await player.button('Equip').tap();
    await expect(player.button('Off hand: Wooden Shield')).toBeVisible();

    const ward = page.getByRole('switch', { name: 'Guardian Ward' });
    await ward.tap();
    await expect(ward).not.toBeChecked();
    await expect(page.getByRole('region', { name: 'Guardian Ward' })).toContainText('You hold what it needs');
  });
});
