import type { Page } from '@playwright/test';
import type { Point } from '../src/rules/geometry.ts';
import { discomforts } from './support/discomforts.ts';
import { Fingers, PHONE, SCREENS } from './support/fingers.ts';
import { middleOf, type Player } from './support/player.ts';
import { spills } from './support/spills.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, contextOptions: { reducedMotion: 'reduce' } });

const [THUMB, OTHER_THUMB] = [1, 2];
/** The upright phone as the player holds it: its notch is at the left, and its home bar at the right. */
const AS_SEEN = { width: 844, height: 390, insets: { left: 47, right: 34 } };
const SPLIT_VIEW = { width: 507, height: 768, insets: { top: 24, bottom: 20 } };

/** On the glass of a turned page, the player's right is down, and their down is left. */
function moved({ x, y }: Point, right: number, down = 0): Point {
  return { x: x - down, y: y + right };
}

async function openUpright(player: Player, query: string, way: string, screen = SCREENS.upright): Promise<Fingers> {
  const fingers = await Fingers.on(player.page);
  await player.open(query);
  await fingers.hold(screen);
  await player.until(({ paused }) => paused);
  await player.pass(200);
  await player.button(way).tap();
  await player.pass(200);
  await player.button('Resume').tap();
  await player.look();
  return fingers;
}

/** Each element's place and size in the page's own coordinates, which a transform does not change. */
function layoutOf(page: Page): Promise<string[]> {
  return page
    .locator('#stage canvas:not(.dissolving), #ui *')
    .evaluateAll((elements: HTMLElement[]) =>
      elements.map((each) =>
        [each.className, each.offsetLeft, each.offsetTop, each.offsetWidth, each.offsetHeight].join(),
      ),
    );
}

test('a phone that cannot rotate is played sideways, by both thumbs, and the choice is kept', async ({
  page,
  player,
}) => {
  const fingers = await openUpright(player, 'scenario=movement', 'Draw the game sideways');
  const start = await player.hero();
  const stick = await middleOf(page.getByTestId('stick'));
  await fingers.put(THUMB, stick);
  await fingers.put(THUMB, moved(stick, 40));
  await fingers.put(OTHER_THUMB, await middleOf(page.getByTestId('jump')));
  await player.pass(200);
  expect((await player.hero()).x).toBeGreaterThan(start.x + 10);
  expect((await player.hero()).y).toBeLessThan(start.y - 32);
  const knob = await middleOf(page.locator('.stick-knob'));
  expect(knob).toEqual({ x: expect.closeTo(stick.x, -1), y: expect.closeTo(stick.y + 40, -1) });
  await fingers.cancel();

  await test.step('a card is dragged onto an enemy', async () => {
    await player.open('scenario=e2e-table');
    await player.reachTurn();
    const health = async () => (await player.duel()).enemies.map(({ hp }) => hp);
    const [first, second = 0, third] = await health();
    await player.look();
    const strike = await middleOf(player.hand.filter({ hasText: 'Strike' }).first());
    const enemy = await middleOf(player.targets.nth(1));
    await fingers.put(THUMB, strike);
    await fingers.put(THUMB, enemy);
    const arrow = await middleOf(page.locator('.aim path'));
    expect(Math.hypot(arrow.x - enemy.x, arrow.y - enemy.y)).toBeLessThan(10);
    await fingers.lift(THUMB);
    expect(await health()).toEqual([first, second - 6, third]);
  });

  await test.step('turned for real, it pauses and is drawn as usual', async () => {
    await fingers.hold(AS_SEEN);
    await player.until(({ paused }) => paused);
    expect(await page.locator('body').boundingBox()).toEqual({ x: 0, y: 0, width: 844, height: 390 });
    await expect(page.locator('body')).toHaveCSS('transform', 'none');
  });
});

test('on a turned page, lists scroll, sliders slide and arrows lead the way that they look', { tag: '@long' }, async ({
  page,
  player,
}) => {
  const fingers = await openUpright(player, 'scenario=movement', 'Draw the game sideways');
  async function swipe(from: Point, right: number, down: number): Promise<void> {
    for (let step = 0; step <= 8; step++) await fingers.put(THUMB, moved(from, (right * step) / 8, (down * step) / 8));
    await fingers.lift(THUMB);
  }
  await player.button('Pause').tap();
  await player.pass(600);
  await player.button('Settings').tap();
  await player.pass(600);
  await page.getByRole('tab', { name: 'Sound' }).tap();
  await player.pass(600);
  const music = page.getByRole('slider', { name: 'Music' });
  const { x, y, width, height } = await music.boundingBox();
  await swipe({ x: x + width / 2, y: y + height - 8 }, -height / 2 + 8, 0);
  await expect(music).toHaveValue('0.5');

  await music.press('ArrowUp');
  await expect(page.getByRole('slider', { name: 'Effects' })).toBeFocused();

  await page.getByRole('tab', { name: 'Controls' }).tap();
  await player.pass(600);
  const list = page.getByRole('dialog').last().locator('.scroll');
  await swipe(await middleOf(list), 0, -100);
  await expect.poll(() => list.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(20);
});

for (const scenario of ['e2e-table', 'menu-stall', 'offer']) {
  test(`turned, ${scenario} is laid out as on a phone that has rotated`, { tag: '@long' }, async ({ page, player }) => {
    const fingers = await openUpright(player, `scenario=${scenario}`, 'Draw the game sideways');
    await player.pass(3000);
    await player.button('Pause').tap();
    await player.pass(600);
    const turned = await layoutOf(page);
    await fingers.hold(AS_SEEN);
    await player.pass(600);
    expect(await layoutOf(page)).toEqual(turned);
  });
}

test('in Split View the game is played upright, and its menus fit the narrowest', { tag: '@long' }, async ({
  page,
  player,
}) => {
  const fingers = await openUpright(player, 'scenario=e2e-duel', 'Play upright', SPLIT_VIEW);
  await player.reachTurn();
  expect(await discomforts(page)).toEqual([]);
  const defend = player.hand.filter({ hasText: 'Defend' }).first();
  const { block } = await player.duel();
  await defend.tap();
  await player.pass(600);
  await defend.tap();
  expect((await player.duel()).block).toBe(block + 5);

  await fingers.hold({ ...SPLIT_VIEW, width: 320 });
  for (const button of ['Pause', 'Settings']) {
    await player.button(button).tap();
    await player.pass(200);
    expect([...(await discomforts(page)), ...(await spills(page))], button).toEqual([]);
  }
});
