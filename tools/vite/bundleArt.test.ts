import { afterEach, expect, test, vi } from 'vitest';
import {
  ART_URL,
  aliasArtFile,
  downloadArt,
  fetchBakedFile,
  knowBundles,
  onPicturesCome,
  pictureUrl,
  replaceArtFile,
} from '../../src/platform/artFiles.ts';
import { prefetch } from '../../src/platform/downloads.ts';
import { bundleArt } from './bundleArt.ts';

const APART = ['manifest.json', 'pages/grove-0-aa.webp', 'grove/backdrop/sky.webp', 'cards/strike.webp'];
const JOINED = ['pages/actors/toad-0-aa.json', 'pages/actors/toad-0-aa.webp', 'icons/coin.webp', 'icons/heart.webp'];
const { files, bundles } = bundleArt(new Map([...APART, ...JOINED].map((file) => [file, Buffer.from(`in ${file}`)])));

function serve() {
  const fetch = vi.fn(async (url) => new Response(files.get(url.slice(ART_URL.length))));
  vi.stubGlobal('fetch', fetch);
  knowBundles(bundles);
  return fetch;
}

afterEach(() => vi.unstubAllGlobals());

test('a region’s files stay apart, and a rig and a folder of icons each become one', () => {
  expect([...files.keys()]).toEqual([
    ...APART,
    expect.stringMatching(/^pages\/actors\/toad-0-\w{8}\.bin$/),
    expect.stringMatching(/^pages\/pictures\/icons-0-\w{8}\.bin$/),
  ]);
});

test('a large folder is split', () => {
  const icons = new Map([1, 2, 3].map((number) => [`icons/${number}.webp`, Buffer.alloc(30_000, number)]));
  expect([...bundleArt(icons).files.values()].map(({ length }) => length)).toEqual([60_000, 30_000]);
});

test('the game reads each file back whole, and fetches a bundle once', async () => {
  const fetch = serve();
  for (const file of [JOINED[0], JOINED[1], APART[1]]) {
    expect(await downloadArt(file, { read: (blob) => blob.text(), failed() {} })).toBe(`in ${file}`);
  }
  expect(fetch).toHaveBeenCalledTimes(2);
});

test('a bundled picture is blank until it has come, and then the page is told', async () => {
  serve();
  const come = new Promise(onPicturesCome);
  expect(pictureUrl('icons/heart')).toMatch(/^data:image\/gif;name=icons\/heart/);
  await come;
  expect(atob(pictureUrl('icons/heart').split(',')[1])).toBe('in icons/heart.webp');
  expect(pictureUrl('cards/strike')).toBe(`${ART_URL}cards/strike.webp`);
});

test('a pack’s drawing takes a bundled one’s place, and a stand-in can be a bundled one', async () => {
  serve();
  replaceArtFile('icons/coin.webp', 'blob:mine');
  expect(pictureUrl('icons/coin')).toBe('blob:mine');
  expect(await (await fetchBakedFile('icons/coin.webp')).text()).toBe('in icons/coin.webp');
  aliasArtFile('icons/moon.webp', 'icons/heart.webp');
  expect(await downloadArt('icons/moon.webp', { read: (blob) => blob.text(), failed() {} })).toBe(
    'in icons/heart.webp',
  );
});

test.each([
  [true, 0],
  [false, 1],
])('with Save-Data %s, a region that lies ahead is fetched %i times', (saveData, times) => {
  const fetch = serve();
  vi.stubGlobal('navigator', { connection: { saveData } });
  prefetch(ART_URL + APART[2]);
  expect(fetch).toHaveBeenCalledTimes(times);
});
