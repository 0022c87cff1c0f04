import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Locator } from '@playwright/test';
import sharp from 'sharp';
import { giveUp } from './support/journal.ts';
import { dropZip, GUIDE, guidePack, openModsTab, packOf, reloadBy } from './support/mods.ts';
import { dismiss, pauseAndSave, pauseInFirstRoom } from './support/moves.ts';
import type { Player } from './support/player.ts';
import { storedOffline, test as testOffline } from './support/site.ts';
import { leaveGame } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const LONG = { tag: '@long' };

test.describe.configure({ timeout: 900_000 });

async function holdsMoonCut(player: Player): Promise<boolean> {
  const { parked: _, ...build } = (await player.state()).build ?? {};
  return JSON.stringify(build).includes('"moon_cut"');
}

/** The colour of a picture on the page, at a share of its width and height. */
function colourOf(image: Locator, x: number, y: number): Promise<number[]> {
  return image.evaluate(
    async (picture: HTMLImageElement, at) => {
      await picture.decode();
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context?.drawImage(picture, -Math.round(at.x * picture.naturalWidth), -Math.round(at.y * picture.naturalHeight));
      return [...(context?.getImageData(0, 0, 1, 1).data ?? [])];
    },
    { x, y },
  );
}

async function playMoonCut(player: Player): Promise<void> {
  await player.reachTurn();
  const card = player.hand.filter({ hasText: 'Moon Cut' });
  expect(await colourOf(card.locator('img').first(), 0.02, 0.02)).toEqual([0x1a, 0x24, 0x50, 255]);
  await expect(player.targets).toHaveAccessibleName(/Well Toad/);
  await card.dblclick();
  await player.until(({ duel }) => duel?.enemies[0]?.hp === 13);
}

testOffline(
  'a dropped pack is played, offline too, and removing it mid-run leaves the hero whole',
  async ({ page, player, site }) => {
    const fetched: string[] = [];
    page.on('request', (request) => fetched.push(request.url()));
    await player.open('');
    expect(fetched.filter((url) => /withMods|ModsTab|worker|ssireum/.test(url))).toEqual([]);
    await dropZip(player, 'moon.zip', guidePack());
    await expect(page.getByRole('listitem', { name: 'Moonlight' })).toContainText(
      '1 monster · 1 card · 1 room · 2 drawings',
    );
    await reloadBy(player, 'Restart to apply');
    await storedOffline(page);
    site.stop();
    await page.context().setOffline(true);

    await player.open('scenario=try-duel');
    await playMoonCut(player);
    await player.open('scenario=try-room');
    const [toad] = (await player.state()).monsters;
    expect(toad?.kind).toBe('toad');
    await player.until(({ monsters }) => monsters.some(({ id, x }) => id === toad?.id && x < toad.x - 64));

    const { character, bank, seed } = await pauseInFirstRoom(player);
    const whole = { character, bank, seed, where: 'descent' };
    await page.reload();
    await player.arrive();
    expect([await player.state(), await holdsMoonCut(player)]).toMatchObject([whole, true]);

    await openModsTab(player);
    await player.button('Remove Moonlight').click();
    await page.getByRole('dialog', { name: 'Remove Moonlight?' }).getByRole('button', { name: 'Remove' }).click();
    await reloadBy(player, 'Restart to apply');
    await expect(page.getByRole('alert')).toContainText('What came from Moonlight is kept safe');
    expect([await player.state(), await holdsMoonCut(player)]).toMatchObject([whole, false]);

    await dismiss(player);
    await dropZip(player, 'moon.zip', guidePack());
    await reloadBy(player, 'Restart to apply');
    expect([await player.state(), await holdsMoonCut(player)]).toMatchObject([whole, true]);
  },
);

test('the guide works as it is written', LONG, async ({ page, player }, { outputDir: cwd }) => {
  const tsx = pathToFileURL(resolve('node_modules/tsx/dist/loader.mjs')).href;
  const cli = ['--import', tsx, resolve('tools/cli/index.ts')];
  let said = '';
  mkdirSync(cwd, { recursive: true });
  for (const { file, text } of GUIDE) {
    if (file) {
      mkdirSync(dirname(join(cwd, file)), { recursive: true });
      writeFileSync(join(cwd, file), text);
      continue;
    }
    for (const args of text
      .trim()
      .split('\n')
      .map((line) => line.replace('npx lanternfall ', '').split(' '))) {
      if (args[0] !== 'play') {
        said += execFileSync(process.execPath, [...cli, ...args], { cwd, encoding: 'utf8' });
        continue;
      }
      const server = spawn(process.execPath, [...cli, ...args], { cwd });
      try {
        const [url] = /http\S+/.exec(String(await once(server.stdout, 'data'))) ?? [];
        await page.goto(`${url}&scenario=try-duel&quality=low`);
        await player.arrive();
        await playMoonCut(player);
      } finally {
        await page.goto('about:blank');
        server.kill();
      }
    }
  }
  expect(said).toMatch(/The content is valid.*toad\+wisp\+toad.*Wrote moon-1.0.0.zip/s);
  await player.open('');
  await dropZip(player, 'moon-1.0.0.zip', readFileSync(join(cwd, 'moon-1.0.0.zip')), 'Added Moonlight');
});

test(
  'a mistake is shown, a pack that lacks another is left out, and a pack’s text stays text',
  LONG,
  async ({ page, player }) => {
    await player.open('');
    await dropZip(player, 'bad.zip', packOf('bad', { 'cards.json': '{\n  "a" }' }));
    await expect(page.getByRole('alert')).toContainText('cards.json line 2, column 7 not valid JSON');
    await dropZip(player, 'moon.zip', guidePack());
    const name = 'deck <img src=x onerror=alert(1)> {{name}}';
    const deck = {
      'pack.json': { id: 'deck', name, version: '1' },
      'rules/duel.json': { 'starterDeck+': ['moon_cut'] },
    };
    await dropZip(player, 'deck.zip', packOf('deck', deck));
    await expect(page.getByRole('heading', { name })).toBeVisible();
    await player.button(`Move ${name} up`).click();
    await expect(page.locator('.mod').first()).toContainText(name);
    await reloadBy(player, 'Restart to apply');
    await expect(page.getByRole('alert')).toContainText('A mod has a mistake');
    await dismiss(player);
    await openModsTab(player);
    await expect(page.getByRole('listitem', { name })).toContainText('there is no card "moon_cut"');
  },
);

test('a modded run is marked, and the daily run is the same as without packs', LONG, async ({ page, player }) => {
  const daily = 'seed=daily-2026-03-14&play=1';
  await player.open(daily);
  const plain = await player.state();
  await player.open('');
  await dropZip(player, 'moon.zip', guidePack());
  await reloadBy(player, 'Restart to apply');
  await player.open(daily);
  expect((await player.state()).build).toEqual(plain.build);

  await player.open('');
  await player.button('Daily run').click();
  await reloadBy(player, 'Set out');
  await expect(page.getByRole('alert')).toContainText('without the mods that change play');
  await dismiss(player);
  await pauseAndSave(player);
  await page.reload();
  await player.arrive();
  expect([(await player.state()).seed, await holdsMoonCut(player)]).toEqual([expect.stringMatching(/^daily-/), false]);
  await player.pass(20);
  await dismiss(player);
  await player.button('Resume').click();
  const reloaded = page.waitForEvent('load');
  // The page reloads under the last of its presses.
  await giveUp(player).catch(() => {});
  await reloaded;

  await player.open('scenario=try-room');
  expect(await holdsMoonCut(player)).toBe(true);
  await player.button('Pause').click();
  await player.button('Give up').click();
  await page.getByRole('dialog', { name: /\?/ }).getByRole('button', { name: 'Give up' }).click();
  await player.reach('result');
  await expect(page.getByText('Mods: Moonlight 1.0.0')).toBeVisible();
});

test('after a visit that never closed, the game can be started without mods', LONG, async ({ page, player }) => {
  await player.open('');
  await dropZip(player, 'moon.zip', guidePack());
  await reloadBy(player, 'Restart to apply');
  const mark = () => page.evaluate(() => localStorage.getItem('lanternfall/mods/awake'));
  expect(await mark()).toBe('true');
  await leaveGame(page);
  expect(await mark()).toBe('false');
  // What a frozen page leaves behind.
  await page.evaluate(() => localStorage.setItem('lanternfall/mods/awake', 'true'));
  await page.goto('./?quality=low');
  await Promise.all([page.waitForURL(/mods=off/), player.button('Start without mods').click()]);
  await player.arrive();
  await openModsTab(player);
  await page.getByRole('switch', { name: 'Moonlight' }).click();
  await expect(page.getByRole('switch', { name: 'Moonlight' })).not.toBeChecked();
});

test(
  'a region and a monster with next to no drawings are played, with a language, a PNG and sounds',
  LONG,
  async ({ page, player }) => {
    const data = (file: string) => readFileSync(`data/${file}`, 'utf8');
    const rooms = readdirSync('data/rooms').filter((file) => file.startsWith('crypt-'));
    const moon = Object.fromEntries(
      GUIDE.flatMap(({ file, text }) =>
        file?.match(/\.csv|cards\.json|try-duel/) ? [[file.slice('moon/'.length), text]] : [],
      ),
    );
    const thud = readFileSync('mods/ssireum/sounds/cards/belly_throw.wav');
    const zip = packOf('mire', {
      ...moon,
      'enemies.json': { toad: { maxHp: 900, intents: [{ kind: 'Defend', value: 1 }] } },
      ...Object.fromEntries(
        rooms.map((file) => [
          `rooms/mire${file.slice(5)}`,
          data(`rooms/${file}`).replace('region: crypt', 'region: mire'),
        ]),
      ),
      'acts.json': { old_crypt: { 'regions+': ['mire'] } },
      'regions.json': { mire: { ...JSON.parse(data('regions.json')).crypt, music: 'mire' } },
      'scenery/mire.json': data('scenery/crypt.json').replaceAll('crypt/', 'mire/'),
      'scenarios/mire.json': {
        seed: 'a',
        region: 'mire',
      },
      'strings/en/content.json': {
        region: { mire: 'Mire' },
        monster: { toad: 'Toad' },
        card: { moon_cut: 'Moon Cut' },
      },
      'strings/fr/ui.json': { title: { play: 'Jouer' } },
      'art/mire/tiles/top_0.svg': '<svg viewBox="0 0 64 64"><path d="M0 0H64V64H0Z" fill="#00ff00"/></svg>',
      'art/cards/strike.png': await sharp({ create: { width: 30, height: 20, channels: 3, background: '#f0f' } })
        .png()
        .toBuffer(),
      'sounds/cards/moon_cut.wav': thud,
      'music/mire.wav': thud,
    });
    await page.addInitScript(() => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...when) {
        if (Math.abs((this.buffer?.duration ?? 0) - 0.55) < 0.01)
          document.body.dataset.heard = this.loop ? 'piece' : 'sound';
        start.apply(this, when);
      };
    });
    const heard = () => page.evaluate(() => document.body.dataset.heard);
    await player.open('');
    await dropZip(player, 'mire.zip', zip, 'Added mire');
    await expect(page.getByRole('listitem', { name: 'mire' })).toContainText(
      'art/actors/toad.svg is missing: a stand-in is shown',
    );

    await player.open('scenario=mire');
    await page.keyboard.press('Space');
    await expect.poll(() => player.pass(200).then(heard), { timeout: 60_000 }).toBe('piece');
    const pixels = await sharp(await page.screenshot())
      .removeAlpha()
      .raw()
      .toBuffer();
    const isGreen = (at: number) =>
      at % 3 === 1 && (pixels[at] ?? 0) > 120 && (pixels[at - 1] ?? 0) + (pixels[at + 1] ?? 0) < 60;
    expect(pixels.filter((_, at) => isGreen(at)).length).toBeGreaterThan(200);

    await player.open('scenario=try-duel');
    await player.reachTurn();
    expect(await colourOf(player.hand.filter({ hasText: 'Strike' }).locator('img').first(), 0.5, 0.5)).toEqual([
      255, 0, 255, 255,
    ]);
    const card = player.hand.filter({ hasText: 'Moon Cut' });
    expect(await colourOf(card.locator('img').first(), 0.02, 0.02)).toEqual([0x22, 0x28, 0x4a, 255]);
    await expect(async () => {
      // The first press only wakes the sound, and the card comes round again each turn.
      await player.until(
        ({ duel }) => duel?.phase !== 'hero',
        () => page.keyboard.press('KeyE'),
      );
      await player.reachTurn();
      await card.dblclick();
      await player.pass(200);
      expect(await heard()).toBe('sound');
    }).toPass({ intervals: [2000] });

    await player.open('lang=fr');
    await expect(player.button('Jouer')).toBeVisible();
    await expect(player.button('Settings')).toBeVisible();
  },
);
