import type { Page } from '@playwright/test';
import { pretendGraphicsCard, watchGl } from '../../../e2e/support/graphics.ts';
import type { Bench, Figure } from '../bench.ts';
import { openBareScene, type Renderer } from './bareScene.ts';
import { costOf } from './figure.ts';
import { type Site, withSite } from './site.ts';
import { arrive, holdFrames, percentile, runFrames, timeFrames } from './stopwatch.ts';

const ROOMS = { usual: 'bench-room', heavy: 'bench-heavy' };
const MONSTERS = 34;
/** As many as the room drew in version 0.1.0. It stays, so that drawing more never makes the baseline slower. */
const BARE_SPRITES = 755;
/** The two pages take turns, so that whatever else the machine does falls on both. */
const FRAMES = { warming: 240, turn: 100, turns: 4, counted: 240 };
const MOST_COST = 2.5;
const MOST_DRAW_CALLS = 20;

/** With its sound on, and run until the engine has compiled it. */
async function openRoom(page: Page, scenario: string, renderer: Renderer = 'WEBGL'): Promise<void> {
  await holdFrames(page);
  await page.goto(`?scenario=${scenario}&quality=high${renderer === 'WEBGL' ? '' : '&renderer=software'}`);
  await arrive(page);
  await page.keyboard.press('KeyS');
  await runFrames(page, FRAMES.warming);
}

async function checkStillFighting(page: Page): Promise<void> {
  const { screen, paused, monsters } = await page.evaluate(() => window.lanternfall.state());
  if (screen === 'play' && !paused && monsters.length >= MONSTERS) return;
  throw new Error(`The room did not last: the screen is ${screen}, with ${monsters.length} monsters`);
}

/** On a page of its own, since counting takes time. */
async function countDrawing({ newPage }: Site, scenario: string): Promise<{ sprites: number; drawCalls: number }> {
  const page = await newPage();
  const tally = await watchGl(page);
  await openRoom(page, scenario);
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

async function compare(
  { browser, newPage }: Site,
  name: string,
  scenario: string,
  renderer: Renderer,
): Promise<Figure> {
  const [room, bare] = [await newPage(), await newPage()];
  await pretendGraphicsCard(room);
  await openRoom(room, scenario, renderer);
  await holdFrames(bare);
  await openBareScene(bare, BARE_SPRITES, renderer);
  await runFrames(bare, FRAMES.warming);

  const [roomMs, bareMs]: [number[], number[]] = [[], []];
  for (let turn = 0; turn < FRAMES.turns; turn++) {
    roomMs.push(...(await timeFrames(browser, room, FRAMES.turn)));
    bareMs.push(...(await timeFrames(browser, bare, FRAMES.turn)));
  }
  await checkStillFighting(room);
  await Promise.all([room.close(), bare.close()]);
  return costOf(name, MOST_COST, {
    measured: percentile(roomMs, 50),
    baseline: percentile(bareMs, 50),
    unit: 'ms',
    note: `p99 ${percentile(roomMs, 99).toFixed(1)} ms`,
  });
}

async function measureDrawCalls(site: Site, name: string, scenario: string): Promise<Figure[]> {
  const { sprites, drawCalls } = await countDrawing(site, scenario);
  const note = `the most in ${FRAMES.counted} frames, of ${sprites} sprites on average`;
  return [costOf(name, 1, { measured: drawCalls, baseline: MOST_DRAW_CALLS, unit: 'calls', note })];
}

function frameIn(name: string, scenario: string, renderer: Renderer): Bench {
  return { names: [name], measure: () => withSite(async (site) => [await compare(site, name, scenario, renderer)]) };
}

function drawCallsIn(name: string, scenario: string): Bench {
  return { names: [name], measure: () => withSite((site) => measureDrawCalls(site, name, scenario)) };
}

/** Two rooms of 34 monsters: what their script costs, beside the least that Phaser could do with the same renderer. */
export const frames: Bench[] = [
  frameIn('frame', ROOMS.usual, 'WEBGL'),
  frameIn('frame-heavy', ROOMS.heavy, 'WEBGL'),
  frameIn('canvas-frame', ROOMS.usual, 'CANVAS'),
  drawCallsIn('draw-calls', ROOMS.usual),
  drawCallsIn('draw-calls-heavy', ROOMS.heavy),
];
