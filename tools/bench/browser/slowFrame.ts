import type { Page } from '@playwright/test';
import { pretendGraphicsCard } from '../../../e2e/support/graphics.ts';
import type { Bench, Figure } from '../bench.ts';
import { costOf } from './figure.ts';
import { PHONE_SIZED, type Site, withSite } from './site.ts';
import { arrive, FRAME_MS, holdFrames, percentile, runFrames, SLOWDOWN, timeStills } from './stopwatch.ts';
import { finishImport, offerImport, press, progressOf, realDescent } from './veteran.ts';

const FRAMES = { warming: 600, timed: 900, stride: 50 };

/** Runs to and fro and jumps, so that the camera moves and commands are recorded. */
async function fight(page: Page, frames: number): Promise<void> {
  for (let stride = 0; stride < frames / FRAMES.stride; stride++) {
    const way = stride % 2 === 0 ? 'KeyD' : 'KeyA';
    await page.keyboard.down(way);
    await page.keyboard.press('Space');
    await runFrames(page, FRAMES.stride);
    await page.keyboard.up(way);
  }
}

async function measureSlowFrame({ browser, newPage }: Site): Promise<Figure[]> {
  const { inAct3, replay } = realDescent();
  const page = await newPage(PHONE_SIZED);
  await pretendGraphicsCard(page);
  await holdFrames(page);
  await page.goto('?quality=high');
  await arrive(page);
  await (await offerImport(page, await progressOf(inAct3, replay, false)))();
  await finishImport(page);
  await press(page, 'button', 'Resume');
  await fight(page, FRAMES.warming);

  const before = await page.evaluate(() => window.lanternfall.state().tick);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const times: number[] = [];
  for (const { ms, frame } of await timeStills(browser, page, () => fight(page, FRAMES.timed))) {
    times[frame] = (times[frame] ?? 0) + ms;
  }
  const { screen, tick, room } = await page.evaluate(() => window.lanternfall.state());
  // Hit-stop withholds some ticks.
  if (screen !== 'play' || !room?.sealed || tick - before < FRAMES.timed)
    throw new Error(`The fight did not last: the screen is ${screen}, after ${tick - before} ticks`);
  const note = `p99 with ${room.monsters} monsters; median ${percentile(times, 50).toFixed(1)} ms, most ${Math.max(...times).toFixed(0)}`;
  return [costOf('slow-frame', 0.5, { measured: percentile(times, 99), baseline: FRAME_MS, unit: 'ms', note })];
}

/** A fight in act 3 of a real run, which saves and records as it goes, on a slow device. */
export const slowFrame: Bench = { names: ['slow-frame'], measure: () => withSite(measureSlowFrame) };
