import type { Page } from '@playwright/test';
import { pretendGraphicsCard, watchGl } from '../../../e2e/support/graphics.ts';
import type { Bench, Figure } from '../bench.ts';
import { openBareScene } from './bareScene.ts';
import { costOf } from './figure.ts';
import { type Site, withSite } from './site.ts';
import { FRAME_MS, holdFrames, percentile, runFrames, timeFrames } from './stopwatch.ts';

const ROOM = '?scenario=bench-room&quality=high';
const MONSTERS = 34;
/** The two pages take turns, so that whatever else the machine does falls on both. */
const FRAMES = { warming: 240, turn: 100, turns: 4, counted: 240, slowed: 600 };
const SLOWDOWN = 4;
const MOST_DRAW_CALLS = 20;

/** With its sound on, and run until the engine has compiled it. */
async function openRoom(page: Page): Promise<void> {
  await holdFrames(page);
  await page.goto(ROOM);
  await page.waitForFunction(() => 'lanternfall' in window, null, { polling: 100 });
  await page.keyboard.press('KeyS');
  await runFrames(page, FRAMES.warming);
}

async function checkStillFighting(page: Page): Promise<void> {
  const { screen, paused, monsters } = await page.evaluate(() => window.lanternfall.state());
  if (screen === 'play' && !paused && monsters.length >= MONSTERS) return;
  throw new Error(`The room did not last: the screen is ${screen}, with ${monsters.length} monsters`);
}

/** On a page of its own, since counting takes time. */
async function countDrawing({ newPage }: Site): Promise<{ sprites: number; drawCalls: number }> {
  const page = await newPage();
  const tally = await watchGl(page);
  await openRoom(page);
  const first = await tally();
  let [last, drawCalls] = [first, 0];
  for (let frame = 0; frame < FRAMES.counted; frame++) {
    await runFrames(page, 1);
    const now = await tally();
    drawCalls = Math.max(drawCalls, now.drawCalls - last.drawCalls);
    last = now;
  }
  await page.close();
  return { sprites: Math.round((last.quads - first.quads) / FRAMES.counted), drawCalls };
}

async function measureFrames(site: Site): Promise<Figure[]> {
  const { browser, newPage } = site;
  const { sprites, drawCalls } = await countDrawing(site);
  const [room, bare] = [await newPage(), await newPage()];
  await pretendGraphicsCard(room);
  await openRoom(room);
  await holdFrames(bare);
  await openBareScene(bare, sprites);
  await runFrames(bare, FRAMES.warming);

  const [roomMs, bareMs]: [number[], number[]] = [[], []];
  for (let turn = 0; turn < FRAMES.turns; turn++) {
    roomMs.push(...(await timeFrames(browser, room, FRAMES.turn)));
    bareMs.push(...(await timeFrames(browser, bare, FRAMES.turn)));
  }
  const devtools = await room.context().newCDPSession(room);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const slowedMs = await timeFrames(browser, room, FRAMES.slowed);
  await checkStillFighting(room);

  return [
    costOf('frame', 5, {
      measured: percentile(roomMs, 50),
      baseline: percentile(bareMs, 50),
      unit: 'ms',
      note: `${sprites} sprites; p99 ${percentile(roomMs, 99).toFixed(1)} ms`,
    }),
    costOf('slow-frame', 0.5, {
      measured: percentile(slowedMs, 99),
      baseline: FRAME_MS,
      unit: 'ms',
      note: `p99; median ${percentile(slowedMs, 50).toFixed(1)} ms`,
    }),
    costOf('draw-calls', 1, {
      measured: drawCalls,
      baseline: MOST_DRAW_CALLS,
      unit: 'calls',
      note: `the most in ${FRAMES.counted} frames`,
    }),
  ];
}

/** The 34-monster room in WebGL: what its script costs, beside the least that Phaser could do and on a slow device. */
export const frames: Bench = {
  names: ['frame', 'slow-frame', 'draw-calls'],
  measure: () => withSite(measureFrames),
};
