import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { pretendGraphicsCard } from '../../../e2e/support/graphics.ts';
import { pictureUrl } from '../../../src/platform/art.ts';
import type { Bench, Figure } from '../bench.ts';
import { costOf } from './figure.ts';
import { PHASER_FILE, SITE_DIR, type Site, withSite } from './site.ts';
import { percentile, SLOWDOWN } from './stopwatch.ts';

const NETWORK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 5e6 / 8 };
const ROUNDS = 3;
const BARE = { page: 'bare-start.html', engine: 'bare-phaser.js', picture: pictureUrl('crypt/backdrop/sky') };

const BARE_PAGE = `<!doctype html><script type="module">
  import * as Phaser from './${BARE.engine}';
  new Phaser.Game({ type: Phaser.WEBGL, banner: false, audio: { noAudio: true }, scene: {
    preload() { this.load.image('sky', '${BARE.picture}'); },
    create() {
      this.add.image(0, 0, 'sky');
      this.game.events.once('postrender', () => { window.readyAt = performance.now(); });
    },
  } });
</script>`;

/** Runs in the page. The game takes the keys from its first tick. */
function noteFirstTick(): void {
  function look(): void {
    if ('lanternfall' in window && window.lanternfall.state().tick > 0)
      Object.assign(window, { readyAt: performance.now() });
    else requestAnimationFrame(look);
  }
  requestAnimationFrame(look);
}

async function timeOpening(page: Page, address: string): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await pretendGraphicsCard(page);
  await page.goto(address, { waitUntil: 'commit' });
  const ready = await page.waitForFunction('window.readyAt', null, { polling: 200, timeout: 120_000 });
  const ms = Number(await ready.jsonValue());
  await page.close();
  return ms;
}

async function measureOpening({ newPage }: Site): Promise<Figure[]> {
  // They are served as the game is, with gzip.
  writeFileSync(join(SITE_DIR, BARE.page), BARE_PAGE);
  writeFileSync(join(SITE_DIR, BARE.engine), readFileSync(PHASER_FILE));
  const [gameMs, bareMs]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await newPage();
    await page.addInitScript(noteFirstTick);
    gameMs.push(await timeOpening(page, `?seed=link-${round}&play=1`));
    bareMs.push(await timeOpening(await newPage(), BARE.page));
  }
  const note = `by the clock; ${gameMs.map(Math.round).join(', ')} ms`;
  return [
    costOf('first-steering', 3, {
      measured: percentile(gameMs, 50),
      baseline: percentile(bareMs, 50),
      unit: 'ms',
      note,
    }),
  ];
}

/** From opening a link to steering, with nothing cached, on a slow line and a slow device. */
export const firstSteering: Bench = { names: ['first-steering'], measure: () => withSite(measureOpening) };
