import { TOO_NEW_APIS } from '../tools/compat/support.ts';
import { test } from './support/site.ts';
import { expect } from './support/test.ts';

test.use({ serviceWorkers: 'block' });

const ENTRY = /assets\/index-.*\.js/;

for (const [name, lacks] of Object.entries({
  'Safari 16.3': () => Reflect.deleteProperty(window, 'DecompressionStream'),
  'Chrome 110': () => Object.assign(CSS, { supports: (_: string, value = '') => !value.includes('color-mix') }),
  'Firefox 120': () => Object.assign(CSS, { supports: (query: string) => !query.includes(':has(') }),
})) {
  test(`a browser that lacks what ${name} lacks is told why it cannot play, and fetches no game`, async ({ page }) => {
    const fetched: string[] = [];
    page.on('request', (request) => fetched.push(request.url()));
    await page.addInitScript(lacks);
    await page.goto('?lang=en');
    await expect(page.getByRole('alert')).toHaveText(/too old.*Safari 16\.4, Chrome 111, Firefox 121 or later/);
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    expect(fetched.filter((url) => /assets\/(main|phaser)/.test(url))).toEqual([]);
  });
}

test('the game and its libraries play without any API that the oldest browsers lack', async ({ page, player }) => {
  await page.addInitScript((apis) => {
    for (const { owner, member } of apis) {
      const holder = Reflect.get(window, owner);
      if (!member) Reflect.deleteProperty(window, owner);
      else
        for (const each of [holder, holder?.prototype, owner === 'Window' && window])
          if (each) Reflect.deleteProperty(each, member);
    }
  }, TOO_NEW_APIS);
  await player.open('seed=bot&play=1&bot=skilled&speed=20');
  expect(await page.evaluate(() => [URL.canParse, Object.groupBy, navigator.wakeLock].filter(Boolean))).toEqual([]);
  await page.keyboard.press('KeyS');
  await player.until(({ screen }) => screen === 'duel');
  await player.button('Pause').click();
  await player.button('Settings').click();
  for (const tab of await page.getByRole('dialog').last().getByRole('tab').all()) await tab.click();
});

test('an entry script that fails is told of, and Reload starts the game', async ({ page, player }) => {
  await page.route(ENTRY, (route) => route.fulfill({ contentType: 'text/html', body: 'Sign in to Wi-Fi' }));
  await page.goto('?lang=ko');
  await expect(page.getByRole('alert')).toHaveText(/게임을 불러오지 못했습니다/);
  await page.unrouteAll();
  player.complaints.length = 0;
  await player.button('새로고침').click();
  await expect(page.getByRole('heading', { name: '랜턴폴' })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

for (const [name, files, tag] of [
  ['every file but the page', /assets\//, []],
  ['the engine', /assets\/phaser/, '@long'],
  ["the game's style sheet", /\.css$/, '@long'],
] as const) {
  test(`a stall of ${name} is told of, until it ends`, { tag }, async ({ page, player, site }) => {
    const letThrough = site.holdBack(files);
    await page.goto('', { waitUntil: 'commit' });
    await expect(page.getByRole('progressbar')).toBeVisible();
    await expect(async () => {
      await page.clock.fastForward(5000);
      await expect(page.getByRole('alert')).toHaveText(/taking longer than usual/, { timeout: 100 });
    }).toPass();
    await expect(player.button('Reload')).toBeInViewport();
    letThrough();
    await player.arrive();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test('art that stalls is named and asked for again, and fonts that stall are done without', async ({
  page,
  player,
  site,
}) => {
  site.holdBack(/art\/manifest\.json|\.woff2$/);
  await Promise.all([page.waitForRequest(/art\/manifest\.json/), page.goto('', { waitUntil: 'commit' })]);
  await expect(async () => {
    await page.clock.fastForward(5000);
    await expect(page.getByRole('alert')).toHaveText(/manifest\.json: Nothing came for \d+ s/, { timeout: 100 });
  }).toPass();
  site.holdBack(/\.woff2$/);
  await player.button('Try now').click();
  await expect(player.button('Play')).toBeVisible();
});

test("errors in scripts that are not the game's do not stop it", async ({ page, player, site }) => {
  await page.route('**/cdn-cgi/host.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: "addEventListener('keydown', () => host.missing())" }),
  );
  // An injected script has the page's own address.
  site.addedToPage = `<script src="/cdn-cgi/host.js"></script>
    <script>addEventListener('keydown', () => { window.ethereum.selectedAddress = undefined })</script>`;
  await player.open('scenario=movement');
  await page.keyboard.press('KeyS');
  await expect.poll(() => player.complaints).toHaveLength(2);
  player.complaints.length = 0;
  const { tick } = await player.state();
  await player.pass(200);
  expect(await player.state()).toMatchObject({ tick: tick + 20, paused: false });
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test("the licences have the fonts' own copyright lines", async ({ request }) => {
  const fonts = (await (await request.get('licences.txt')).text()).split(/^(?=@fontsource)/m).slice(1);
  expect(fonts.map((text) => /(©|\(c\)).*Adobe/.test(text))).toEqual([true, true, true, true]);
});
