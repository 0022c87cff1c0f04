import type { Page } from '@playwright/test';
import { discomforts } from './support/discomforts.ts';
import { Fingers, PHONE, SCREENS } from './support/fingers.ts';
import { passUntilShown } from './support/journal.ts';
import { middleOf, type Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, contextOptions: { reducedMotion: 'reduce' } });

const [THUMB, OTHER_THUMB, PALM] = [1, 2, 3];

async function openDeviceTab(player: Player): Promise<void> {
  await player.button('Pause').tap();
  await player.button('Settings').tap();
  await player.page.getByRole('tab', { name: 'Device' }).tap();
}

async function backToPlay(player: Player): Promise<void> {
  await player.button('Close').tap();
  await player.button('Resume').tap();
}

async function expectStill(player: Player): Promise<void> {
  await player.until(({ hero }) => hero?.grounded);
  await player.pass(200);
  const resting = await player.hero();
  await player.pass(200);
  expect(await player.hero()).toEqual(resting);
}

function ringOf(page: Page, control: string) {
  return page.getByTestId(control).locator('.touch-ring');
}

test('on a tablet the controls are resized, mirrored and moved, kept, and reset', { tag: '@long' }, async ({
  page,
  player,
}) => {
  const fingers = await Fingers.on(page);
  await fingers.hold(SCREENS.tablet);
  await player.open('scenario=movement');
  const usual = await ringOf(page, 'jump').boundingBox();
  await openDeviceTab(player);
  await player.button('Arrange').tap();
  await player.button('140%').tap();
  await player.button('Mirror').tap();
  await player.pass(20);
  await fingers.drag(THUMB, await middleOf(player.button('Jump button')), { x: 200, y: 420 });
  await player.pass(20);

  await player.open('scenario=movement');
  expect(await middleOf(ringOf(page, 'jump'))).toEqual({ x: expect.closeTo(200, 0), y: expect.closeTo(420, 0) });
  expect((await ringOf(page, 'jump').boundingBox())?.width).toBeCloseTo(1.4 * 88, 0);
  const start = await player.hero();
  await fingers.put(THUMB, { x: 800, y: 600 });
  await fingers.put(THUMB, { x: 860, y: 600 });
  await fingers.put(OTHER_THUMB, { x: 200, y: 420 });
  await player.pass(200);
  expect((await player.hero()).x).toBeGreaterThan(start.x + 10);
  expect((await player.hero()).y).toBeLessThan(start.y - 32);
  await fingers.cancel();

  await openDeviceTab(player);
  await player.button('Arrange').tap();
  await player.pass(20);
  const { y } = await middleOf(player.button('Stick'));
  await player.button('Stick').press('Enter');
  await page.keyboard.press('ArrowUp');
  await player.pass(20);
  expect((await middleOf(player.button('Stick'))).y).toBeCloseTo(y - 16, 0);
  await player.button('Reset').tap();
  await player.button('Done').tap();
  await backToPlay(player);
  expect(await ringOf(page, 'jump').boundingBox()).toEqual(usual);
});

test('stray fingers steer, zoom and select nothing, and a turn of the phone loses nothing', { tag: '@long' }, async ({
  page,
  player,
}) => {
  const fingers = await Fingers.on(page);
  await player.open('scenario=movement');

  await test.step('a palm on the stick does not take it from the thumb', async () => {
    await fingers.put(THUMB, { x: 100, y: 300 });
    await fingers.put(THUMB, { x: 140, y: 300 });
    await fingers.drag(PALM, { x: 300, y: 200 }, { x: 240, y: 200 });
    const { x } = await player.hero();
    await player.pass(200);
    expect((await player.hero()).x).toBeGreaterThan(x + 10);
  });

  await test.step('upright it waits, and the thumb that was down is forgotten', async () => {
    await fingers.hold(SCREENS.upright);
    const left = await player.until(({ paused }) => paused);
    await passUntilShown(player, page.getByRole('dialog', { name: 'Turn your screen sideways' }));
    await fingers.lift(THUMB);
    await player.pass(400);
    await fingers.hold(SCREENS.notched);
    await player.pass(200);
    expect(await player.state()).toEqual(left);
    await player.button('Resume').tap();
    await expectStill(player);
  });

  await test.step('a pinch, a swipe and a double tap leave the page as it is', async () => {
    await player.button('Pause').tap();
    const heading = await middleOf(page.getByRole('heading', { name: 'Paused' }));
    await fingers.put(THUMB, heading);
    await fingers.put(OTHER_THUMB, { x: heading.x + 30, y: heading.y });
    for (const spread of [80, 160, 320]) await fingers.put(OTHER_THUMB, { x: heading.x + spread, y: heading.y });
    await fingers.cancel();
    await fingers.drag(THUMB, heading, { x: heading.x, y: 380 });
    await page.mouse.dblclick(heading.x, heading.y);
    const seen = await page.evaluate(() => ({
      zoom: visualViewport?.scale,
      scrolled: scrollX + scrollY,
      selected: String(getSelection()),
      opensMenu: document.body.dispatchEvent(new Event('contextmenu', { bubbles: true, cancelable: true })),
    }));
    expect(seen).toEqual({ zoom: 1, scrolled: 0, selected: '', opensMenu: false });
    await player.button('Resume').tap();
  });

  for (const screen of [SCREENS.notched, SCREENS.widest, SCREENS.tablet]) {
    await fingers.hold(screen);
    await player.pass(20);
    const { width, height } = screen;
    expect(await page.locator('#stage canvas:not(.dissolving)').boundingBox()).toEqual({ x: 0, y: 0, width, height });
    expect(await discomforts(page)).toEqual([]);
  }
});

/** A headless browser has no motor and no screen to keep lit, so what is asked of them is written down. */
function fakeHardware(): void {
  const note = (what: string): void => void sessionStorage.setItem('asked', `${sessionStorage.asked ?? ''}${what} `);
  navigator.vibrate = () => {
    note('vibrate');
    return true;
  };
  navigator.wakeLock.request = async () => {
    note('wake');
    return Object.assign(new EventTarget(), { release: async () => note('sleep') }) as WakeLockSentinel;
  };
}

test('full screen, the wake lock and vibration are used, and can be switched', { tag: '@long' }, async ({
  page,
  player,
}) => {
  const asked = () => page.evaluate(() => String(sessionStorage.asked));
  const flip = (name: string) => page.getByRole('switch', { name }).tap();
  await page.addInitScript(fakeHardware);
  await player.open('scenario=e2e-mauled');
  await page.getByTestId('interact').tap();
  const { quarters } = await player.hero();
  await player.until(({ hero }) => hero && hero.quarters < quarters);
  await openDeviceTab(player);
  await player.pass(20);
  expect(await asked()).toBe('wake vibrate sleep ');

  await flip('Vibrate');
  await flip('Keep the screen on');
  await flip('Full screen');
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe('HTML');
  await backToPlay(player);
  const left = (await player.hero()).quarters;
  await player.until(({ hero }) => hero && hero.quarters < left);
  expect(await asked()).toBe('wake vibrate sleep ');
});
