import type { Browser, Page } from '@playwright/test';

export const FRAME_MS = 1000 / 60;

declare global {
  interface Window {
    runFrames(count: number): Promise<void>;
  }
}

function takeOverFrames(frameMs: number): void {
  const realFrame = requestAnimationFrame.bind(window);
  const asked = new Map<number, FrameRequestCallback>();
  let [now, lastId] = [0, 0];
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => {
    asked.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => asked.delete(id);
  function runFrame(): void {
    now += frameMs;
    const callbacks = [...asked.values()];
    asked.clear();
    for (const callback of callbacks) callback(now);
  }
  window.runFrames = async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise((done) => realFrame(() => done(runFrame())));
  };
}

/** From now on the page has frames only when asked, and each seems to it a sixtieth of a second after the last. */
export async function holdFrames(page: Page): Promise<void> {
  await page.addInitScript(takeOverFrames, FRAME_MS);
}

export function runFrames(page: Page, count: number): Promise<void> {
  return page.evaluate((frames) => window.runFrames(frames), count);
}

/**
 * The script time of each of these frames, in ms, with its garbage collection and the menus' rendering. It is the main
 * thread's processor time from Chromium's trace, which leaves out other programs and the wait for software drawing.
 */
export async function timeFrames(browser: Browser, page: Page, count: number): Promise<number[]> {
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await runFrames(page, count);
  const trace: { traceEvents: { name: string; tdur?: number }[] } = JSON.parse(String(await browser.stopTracing()));
  const times = trace.traceEvents.flatMap(({ name, tdur }) =>
    name === 'FireAnimationFrame' && tdur ? tdur / 1000 : [],
  );
  if (times.length < 0.95 * count)
    throw new Error(`The trace has the processor time of ${times.length} of ${count} frames`);
  return times;
}

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN;
}
