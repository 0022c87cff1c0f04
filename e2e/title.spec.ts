import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { film, settle } from '../tools/clip/film.ts';
import { expect, test } from './support/test.ts';

async function brightness(picture: Buffer): Promise<number> {
  const { channels } = await sharp(picture).stats();
  return channels.reduce((sum, { mean }) => sum + mean, 0) / channels.length;
}

function canvasPicture(page: Page): Promise<string> {
  return page.locator('#stage canvas:not(.dissolving)').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}

test('a fight goes on behind the title, and the game knows nothing of it', { tag: '@long' }, async ({
  page,
  player,
}) => {
  await player.open('');
  const before = await canvasPicture(page);
  await player.pass(600);
  expect(await canvasPicture(page)).not.toBe(before);
  expect(await player.state()).toMatchObject({ screen: 'title', hero: null, monsters: [], credits: 0 });
});

test('the title melts into the first fight with no dark frame between', { tag: '@long' }, async ({ page, player }) => {
  await player.open('seed=lantern');
  await settle(page);
  const title = await brightness(await page.screenshot());
  await player.button('Play').click();
  const levels = await Promise.all((await film(page, 9, 100)).map(brightness));
  expect(Math.min(...levels)).toBeGreaterThan(0.8 * Math.min(title, ...levels.slice(-1)));
  await expect(page.locator('#stage canvas')).toHaveCount(1);
});

test('the loading bar waits for the art', { tag: '@long' }, async ({ page, player }) => {
  let letThrough = (): void => undefined;
  const held = new Promise<void>((resolve) => {
    letThrough = resolve;
  });
  await page.route('**/pages/common-0-*', (route) => held.then(() => route.continue()));
  const opening = player.open('scenario=hall');
  const percent = async () => Number(await page.getByRole('progressbar').getAttribute('aria-valuenow'));
  await expect.poll(percent).toBeGreaterThan(50);
  expect(await percent()).toBeLessThan(100);
  letThrough();
  await opening;
  await expect(page.getByRole('progressbar')).toHaveCount(0);
});

test('Korean is fetched when a name is typed in it, and not before', { tag: '@long' }, async ({ page, player }) => {
  const hasSyllable = () => page.evaluate(() => document.fonts.check('600 1em "Source Serif 4"', '뷁'));
  await player.open('');
  await player.button('Heroes').click();
  await player.button('Roll the dice').click();
  expect(await hasSyllable()).toBe(false);
  await page.getByRole('textbox').fill('뷁');
  await expect.poll(hasSyllable).toBe(true);
});
