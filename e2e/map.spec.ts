import { discomforts } from './support/discomforts.ts';
import { PHONE } from './support/fingers.ts';
import { expect, test } from './support/test.ts';

test('M holds the game on the map, and M or Esc closes it', async ({ page, player }) => {
  const map = page.getByRole('dialog', { name: 'Map' });
  await player.open('scenario=explored');
  for (const key of ['KeyM', 'Escape']) {
    await page.keyboard.press('KeyM');
    await expect(player.button(/You are here/)).toBeFocused();
    const { tick } = await player.state();
    await player.pass(200);
    expect((await player.state()).tick).toBe(tick);
    await page.keyboard.press(key);
    await expect(map).toBeHidden();
    expect((await player.state()).paused).toBe(false);
  }
});

test('a click on a room warps there, and so do arrows and Enter', async ({ page, player }) => {
  await player.open('scenario=explored');
  const start = await player.hero();
  await page.keyboard.press('KeyM');
  await player.button(/^Camp · .*unused campfire/).click();
  expect(await player.state()).toMatchObject({ paused: false, room: { kind: 'rest' } });
  expect((await player.hero()).x).not.toBe(start.x);

  await player.button('Map').click();
  const horde = page.locator(':focus').and(player.button(/^Horde · Secured/));
  for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowLeft', 'ArrowDown']) {
    if (!(await horde.isVisible())) await page.keyboard.press(key);
  }
  await page.keyboard.press('Enter');
  expect(await player.state()).toMatchObject({ paused: false, room: { kind: 'horde' } });
});

test('a warp to an uncleared room, or in a fight, is refused with its reason', async ({ page, player }) => {
  await player.open('scenario=horde-door');
  await page.keyboard.press('KeyM');
  await player.button('Horde · To fight').click();
  await expect(page.getByRole('alert')).toHaveText(/only to a room that you have entered and cleared/);
  expect(await player.state()).toMatchObject({ paused: true, room: { kind: 'start' } });
  await player.button('Close').click();

  await player.run(1);
  await player.until(({ room }) => room?.sealed);
  await player.run(0);
  await page.keyboard.press('KeyM');
  await player.button(/^Start/).click();
  await expect(page.getByRole('alert')).toHaveText('You cannot warp during a fight.');
  expect((await player.state()).room).toMatchObject({ kind: 'horde', sealed: true });
});

test.describe('on the smallest phone', () => {
  test.use({ ...PHONE, viewport: { width: 640, height: 360 }, contextOptions: { reducedMotion: 'reduce' } });

  test('a tap on the minimap opens the widest map, which fits, and a tap warps', async ({ page, player }) => {
    await player.open('scenario=widest-map');
    await page.touchscreen.tap(590, 32);
    await expect(page.getByRole('list', { name: 'Left to do' })).toContainText('Face the Ogre Warlord');
    expect(await discomforts(page)).toEqual([]);
    await player.button(/^Gate/).tap();
    expect(await player.state()).toMatchObject({ paused: false, room: { kind: 'exit' } });
  });
});
