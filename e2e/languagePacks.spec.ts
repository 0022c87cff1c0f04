import { pseudoLine } from '../tools/data/pseudoLanguage.ts';
import { preferLanguage } from './support/language.ts';
import { test as hosted, storedOffline } from './support/site.ts';
import { expect, test } from './support/test.ts';

// The pseudo-language is served as any language pack is, and never lags behind English.
const PLAY = pseudoLine('Play');

test('a language pack is fetched only when chosen, and one that fails to come holds nothing up', async ({
  page,
  player,
}) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(...(/language-pack-en-XA|language-pack-/.exec(request.url()) ?? [])));
  await player.open('');
  await expect(player.button('Play')).toBeVisible();
  expect(asked).toEqual([]);
  await preferLanguage(page, 'en-XA');
  await expect(player.button(PLAY)).toBeVisible();
  await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /^Rú+n /);
  expect(asked).toEqual(['language-pack-en-XA']);

  await page.route('**/language-pack-*', (route) => route.fulfill({ body: 'Sign in to Wi-Fi' }));
  await player.open('lang=en-XA');
  await expect(player.button('Play')).toBeVisible();
  await page.unrouteAll();
  await expect.poll(() => player.pass(1000).then(() => player.button(PLAY).count())).toBe(1);
});

hosted('a language pack that has been used works offline', { tag: '@long' }, async ({ page, player, context }) => {
  await player.open('lang=en-XA');
  await player.pass(1000);
  await storedOffline(page);
  const kept = () => page.evaluate(async () => (await (await caches.open('lanternfall-languages')).keys()).length);
  await expect.poll(kept).toBe(1);
  await context.setOffline(true);
  await player.open('lang=en-XA');
  await expect(player.button(PLAY)).toBeVisible();
});
