import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { settle } from '../tools/clip/film.ts';
import { expect, test } from './support/test.ts';

/** Keeps these files from the page until the returned function is called. */
async function holdBack(page: Page, files: string): Promise<() => void> {
  let letThrough = (): void => undefined;
  const held = new Promise<void>((resolve) => {
    letThrough = resolve;
  });
  await page.route(files, (route) => held.then(() => route.continue()));
  return letThrough;
}

async function brightness(page: Page): Promise<number> {
  const rightHalf = { x: 320, y: 0, width: 320, height: 300 };
  const { channels } = await sharp(await page.screenshot({ clip: rightHalf })).stats();
  return channels.slice(0, 3).reduce((sum, { mean }) => sum + mean / 3, 0);
}

/** An empty canvas is about 16. */
const LIT = 25;

test('Play can be pressed before any atlas page has come, and the run waits for its art', async ({ page, player }) => {
  const letThrough = await holdBack(page, '**/pages/**');
  player.waitsForArt = false;
  await player.open('seed=lantern');
  await settle(page);
  await player.button('Play').click();
  await player.pass(200);
  const { tick, screen } = await player.state();
  await player.pass(1000);
  expect([screen, (await player.state()).tick]).toEqual(['play', tick]);
  await expect(page.getByText('Loading this place…')).toBeVisible();
  expect(await brightness(page)).toBeGreaterThan(LIT);

  letThrough();
  await expect(page.getByText('Loading this place…')).toHaveCount(0);
  await player.pass(200);
  expect((await player.state()).tick).toBe(tick + 20);
});

test('a place fetches its own art and then the next, and no other', { tag: '@long' }, async ({ page, player }) => {
  const packs = new Set<string>();
  page.on('request', (request) => packs.add(/\/pages\/(.+)-\d+-/.exec(request.url())?.[1] ?? 'common'));
  await player.open('scenario=show-warrens');
  await expect.poll(() => [...packs]).toEqual(['common', 'warrens', 'stronghold', 'village', 'wilds']);
});
