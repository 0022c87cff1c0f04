import { PROGRESS_SHOTS } from '../tools/shots/progress.ts';
import { fillStorage } from './support/fullStorage.ts';
import { Pad } from './support/pad.ts';
import { expect, test } from './support/test.ts';

test('a pad alone changes settings, names a hero and plays with its new buttons', async ({ page, player }) => {
  const pad = new Pad(player);
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'userActivation', { value: { hasBeenActive: false } }),
  );
  await player.open('');
  await pad.choose(player.button('Settings'));
  await expect(page.getByText(/For sound, this browser needs/)).toBeVisible();
  await pad.press('down', 'left', 'left');
  await expect(page.getByRole('slider', { name: 'Effects' })).toHaveValue('0.8');
  while (!(await page.getByRole('tabpanel', { name: 'Controls' }).isVisible())) await pad.press('rightBumper');
  await pad.choose(player.button('Jump, button: A'));
  await pad.press('east');
  await expect(player.button('Jump, button: B')).toBeFocused();
  await pad.press('east');
  await expect(page.getByRole('list', { name: 'Controls' })).toContainText('BJump');

  for (const name of ['Heroes', 'Roll the dice']) await pad.choose(player.button(name));
  await pad.choose(page.getByRole('textbox', { name: 'Name' }));
  await pad.press('rightBumper', 'south', 'rightBumper', 'south', 'south', 'west', 'down', 'down', 'south', 'start');
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('A가');
  await pad.choose(player.button('Create'));
  const rest = await player.until(({ hero }) => hero?.grounded);
  expect(rest.character?.name).toBe('A가');
  await pad.hold('east');
  await player.pass(100);
  expect((await player.hero()).y).toBeLessThan(rest.hero?.y ?? 0);
});

test('a pad runs, warps and opens the bag; pulled out, it pauses and ends neutral', { tag: '@long' }, async ({
  page,
  player,
}) => {
  const pad = new Pad(player, 'DualSense Wireless Controller');
  await player.open('scenario=explored');
  await pad.press('select');
  await pad.choose(player.button(/^Gate/));
  await pad.press('west');
  await expect(page.getByRole('dialog', { name: 'Go home now?' })).toBeVisible();
  await pad.press('south', 'north');
  await expect(page.getByRole('tabpanel', { name: 'Bag' })).toBeVisible();
  await pad.press('start');
  await expect(player.button('Map')).toHaveText('Share');

  const start = await player.hero();
  await pad.tilt(1);
  await pad.hold('south');
  await player.pass(100);
  expect(await player.hero()).toMatchObject({ grounded: false });
  expect((await player.hero()).x).toBeGreaterThan(start.x);
  await pad.unplug();
  await expect(player.button('Resume')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(player.button('Map')).toHaveText('M');
  await player.until(({ hero }) => hero?.grounded);
  await player.pass(200);
  const resting = await player.hero();
  await player.pass(200);
  expect(await player.hero()).toEqual(resting);

  await pad.hold('left');
  await player.pass(200);
  expect((await player.hero()).x).toBeLessThan(resting.x);
});

test('a pad aims a card, drinks a potion, reads a monster, sees the piles and ends the turn', async ({
  page,
  player,
}) => {
  const pad = new Pad(player);
  const health = async () => (await player.duel()).enemies.map(({ hp }) => hp);
  await player.open('scenario=e2e-table');
  await player.reachTurn();
  const [first, second = 0, third = 0] = await health();
  const strike = (await player.duel()).hand.findIndex(({ id }) => id === 'strike');
  for (let place = 0; place <= strike; place++) await pad.press('right');
  await pad.press('rightBumper');
  await expect(player.targets.nth(1)).toHaveText(/−6/);
  await expect(player.hand.nth(strike)).toContainText('A to play');
  await pad.press('south', 'leftTrigger', 'rightBumper', 'south');
  expect(await health()).toEqual([first, second - 6, third - 20]);

  await pad.press('up');
  await expect(page.getByRole('tooltip')).toContainText('Intends to');
  await pad.press('select', 'rightBumper');
  await expect(page.getByRole('tabpanel', { name: 'Discard 1' })).toContainText('Strike');
  await pad.press('east', 'rightTrigger');
  await expect(page.getByRole('alert').filter({ hasText: 'You can still play a card.' })).toBeVisible();
  await pad.press('rightTrigger');
  expect((await player.duel()).phase).toBe('enemies');
});

test('a pad scrolls a long panel with its right stick, and dismisses a notice', { tag: '@long' }, async ({
  page,
  player,
}) => {
  const pad = new Pad(player);
  const scrolled = () => page.getByRole('tabpanel').evaluate(({ scrollTop }) => scrollTop);
  await player.open('scenario=every-card');
  await pad.press('start');
  await pad.choose(page.getByRole('tab', { name: 'Deck' }));
  await pad.look(1);
  const first = await scrolled();
  await player.pass(600);
  expect(first).toBeGreaterThan(0);
  expect(await scrolled()).toBeGreaterThan(first);
  await pad.look(-1);
  await player.pass(1000);
  await pad.look(0);
  expect(await scrolled()).toBe(0);

  await fillStorage(page);
  await pad.choose(player.button('Settings'));
  await pad.press('down', 'left', 'east');
  await pad.choose(player.button('Dismiss'));
  await expect(player.button('Dismiss')).toHaveCount(0);
  await expect(page.getByRole('dialog').locator(':focus')).toHaveCount(1);
});

test('a pad works the error page, where a hammered jump presses nothing', { tag: '@long' }, async ({
  page,
  player,
}) => {
  const pad = new Pad(player);
  await player.open(PROGRESS_SHOTS.failure.query);
  await PROGRESS_SHOTS.failure.pose(player);
  await pad.press('south', 'south', 'down');
  await expect(player.button('Reload')).toBeFocused();
  const saved = page.waitForEvent('download');
  await pad.press('right', 'south');
  expect((await saved).suggestedFilename()).toContain('report');
});
