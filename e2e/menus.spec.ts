import { steerFocus } from './support/steerFocus.ts';
import { expect, test } from './support/test.ts';

test('Esc pauses; the menu works by keys; giving up asks first', async ({ page, player }) => {
  const { keyboard } = page;
  await player.open('scenario=movement');
  await keyboard.press('Escape');
  const paused = await player.state();
  await player.pass(300);
  expect(await player.state()).toMatchObject({ paused: true, hash: paused.hash });

  await player.button('Settings').click();
  await page.getByRole('tab', { name: 'Sound' }).click();
  await keyboard.press('ArrowDown');
  await keyboard.press('ArrowLeft');
  await expect(page.getByRole('slider', { name: 'Effects' })).toHaveValue('0.9');
  await keyboard.press('Escape');
  await keyboard.press('Escape');
  expect((await player.state()).paused).toBe(false);

  await player.button('Pause').click();
  await steerFocus(player.button('Give up'), () => keyboard.press('ArrowDown'));
  await keyboard.press('Enter');
  await expect(player.button('Cancel')).toBeFocused();
  await keyboard.press('Escape');
  await expect(player.button('Give up')).toBeFocused();
  await keyboard.press('Enter');
  await keyboard.press('ArrowRight');
  await keyboard.press('Enter');
  await player.reach('result');
  await expect(page.getByRole('dialog')).toContainText('You gave up');
});

test('losing the focus or the tab pauses, and lets go of held keys', async ({ page, player }) => {
  await player.open('scenario=movement');
  await player.run(1);
  await player.pass(200);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await expect(player.button('Resume')).toBeFocused();

  await page.keyboard.press('Space');
  await player.pass(200);
  const resting = await player.hero();
  await player.pass(200);
  expect(await player.state()).toMatchObject({ paused: false, hero: { ...resting, grounded: true } });

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  expect((await player.state()).paused).toBe(true);
});

test('an offer ignores a hammered jump, and takes a number key', async ({ page, player }) => {
  await player.open('scenario=offer');
  const { offer } = await player.until((state) => state.offer);
  for (let press = 0; press < 6; press++) {
    await page.keyboard.down('Space');
    await page.keyboard.up('Space');
    await player.pass(200);
  }
  const cards = page.getByRole('dialog', { name: 'The lantern is full' }).getByRole('button', { name: /In a fight/ });
  await expect(cards).toHaveCount(3);
  await expect(cards.first()).toContainText(/In a fight.*duel/);

  const place = offer?.findLastIndex(({ kind }) => kind === 'passive') ?? -1;
  await page.keyboard.press(`Digit${place + 1}`);
  expect(await player.state()).toMatchObject({
    screen: 'play',
    build: { passives: [{ id: offer?.[place]?.id, level: 1 }] },
  });
});

test('keys typed into a text field move no hero', async ({ page, player }) => {
  await player.open('scenario=movement');
  const before = await player.hero();
  await page.evaluate(() => document.body.appendChild(document.createElement('input')).focus());
  await page.keyboard.down('KeyD');
  await page.keyboard.down('Space');
  await player.pass(200);
  expect(await player.hero()).toEqual(before);
  await expect(page.getByRole('textbox')).toHaveValue('d ');
});
