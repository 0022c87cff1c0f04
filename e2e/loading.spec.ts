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

test('a place fetches its own region and monsters, and no other’s', { tag: '@long' }, async ({ page, player }) => {
  const packs = new Set<string>();
  page.on('request', (request) => packs.add(/\/pages\/(.+)-\d+-/.exec(request.url())?.[1] ?? 'common'));
  await player.open('seed=lantern&play=1&route=crypt');
  // Small drawings come in bundles, by their folder.
  const ofNoRegion = /^(actors|pictures)\/|^(attacks|cards|heroes|held|omens)$/;
  expect([...packs].filter((pack) => !ofNoRegion.test(pack))).toEqual(['common', 'crypt', 'common-extras']);
  expect(packs).toContain('actors/kobold');
  expect(packs).not.toContain('actors/orc');
  expect(packs).not.toContain('actors/king_slime');
});

test('art that fails to come is named, the run waits unchanged, and it is tried again', async ({ page, player }) => {
  await page.route('**/pages/crypt-*', (route) =>
    route.fulfill({ contentType: 'text/html', body: 'Sign in to Wi-Fi' }),
  );
  await player.open('seed=lantern');
  await player.button('Play').click();
  await player.pass(200);
  const before = await player.state();
  await player.pass(3200);
  await expect(page.getByRole('alert')).toHaveText(/could not be loaded.*nothing is lost.*pages\/crypt-0/);
  expect(await player.state()).toEqual(before);

  await page.unrouteAll();
  await player.until(({ tick }) => tick > before.tick);
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await player.state()).toMatchObject({ screen: 'play', seed: 'lantern' });
});

test('a file that the title needs is asked for again on a press, in Korean', { tag: '@long' }, async ({
  page,
  player,
}) => {
  await page.route('**/art/manifest.json', (route) => route.fulfill({ status: 404 }));
  await page.goto('?lang=ko');
  await expect(page.getByRole('alert')).toHaveText(/불러오지 못했습니다.*manifest\.json: HTTP 404/);
  await page.unrouteAll();
  await player.button('지금 다시 시도').click();
  await expect(page.getByRole('heading', { name: '랜턴폴' })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  // It is asked for ahead, and again when it is needed.
  expect([...new Set(player.complaints.splice(0))]).toEqual([expect.stringContaining('404')]);
});

test('a card whose picture failed to come gets it later', { tag: '@long' }, async ({ page, player }) => {
  await page.route('**/art/cards/*', (route) => route.fulfill({ body: 'No picture' }));
  await player.open('scenario=e2e-duel');
  await player.reachTurn();
  const picture = player.hand.first().locator('img[src*="/cards/"]');
  const width = () => picture.evaluate((image: HTMLImageElement) => (image.complete ? image.naturalWidth : null));
  await expect.poll(width).toBe(0);
  await page.unrouteAll();
  await expect.poll(() => player.pass(1000).then(width)).toBeGreaterThan(0);
});

test('scenarios and other languages are fetched only when they are asked for', async ({ page, player }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(...(/scenarios|strings-\w+/.exec(request.url()) ?? [])));
  await player.open('');
  expect(fetched).toEqual([]);
  await player.open('scenario=hall&lang=ko');
  expect(fetched.toSorted()).toEqual(['scenarios', 'strings-ko']);
  await expect(player.button('일시 정지')).toBeVisible();
});
