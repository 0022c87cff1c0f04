import type { Browser, Page } from '@playwright/test';
import { clamp } from '../../../src/rules/geometry.ts';

export const FRAME_MS = 1000 / 60;
/** A cheap phone is taken to be this many times slower. */
export const SLOWDOWN = 4;

declare global {
  interface Window {
    runFrames(count: number, ms: number): Promise<void>;
  }
}

function takeOverFrames(): void {
  const realFrame = requestAnimationFrame.bind(window);
  const asked = new Map<number, FrameRequestCallback>();
  let [now, lastId] = [0, 0];
  performance.now = () => now;
  // Presses are judged against the same clock.
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });
  window.requestAnimationFrame = (callback) => {
    asked.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => asked.delete(id);
  function runFrame(frameMs: number): void {
    now += frameMs;
    const callbacks = [...asked.values()];
    asked.clear();
    for (const callback of callbacks) callback(now);
  }
  window.runFrames = async (count, ms) => {
    for (let frame = 0; frame < count; frame++) await new Promise((done) => realFrame(() => done(runFrame(ms))));
  };
}

/** From now on the page has frames only when asked, and each seems to it a sixtieth of a second after the last. */
export async function holdFrames(page: Page): Promise<void> {
  await page.addInitScript(takeOverFrames);
}

/** Waits for the game on a page whose frames are held. */
export async function arrive(page: Page): Promise<void> {
  await page.waitForFunction(() => 'lanternfall' in window, null, { polling: 100 });
}

export function runFrames(page: Page, count: number): Promise<void> {
  return page.evaluate(({ frames, ms }) => window.runFrames(frames, ms), { frames: count, ms: FRAME_MS });
}

/** Lets time go by in as few frames as the game allows. */
export function passTime(page: Page, ms: number): Promise<void> {
  return page.evaluate((total) => window.runFrames(Math.ceil(total / 200), 200), ms);
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds: when it began and how long it took by the clock, and how long by its thread's own time. */
  ts: number;
  dur?: number;
  tdur?: number;
}

const FRAME = 'FireAnimationFrame';
/** Script, garbage, styles, layout and painting. Handing pictures to the compositor is left out, since here that is software. */
const WORK =
  /^(FireAnimationFrame|EventDispatch|TimerFire|FireIdleCallback|FunctionCall|RunMicrotasks|M..orGC|UpdateLayoutTree|Layout|PrePaint|Paint|HitTest)$/;

function outermostWork(events: readonly TraceEvent[]): TraceEvent[] {
  let end = 0;
  return events
    .filter(({ name, tdur }) => tdur && WORK.test(name))
    .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0))
    .filter(({ ts, dur = 0 }) => {
      const isOutermost = ts >= end;
      if (isOutermost) end = ts + dur;
      return isOutermost;
    });
}

/** The work of the page's main thread and of its worker while `act` runs, in order. */
async function traceWork(browser: Browser, page: Page, act: () => Promise<unknown>) {
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await act();
  const { traceEvents }: { traceEvents: TraceEvent[] } = JSON.parse(String(await browser.stopTracing()));
  const frame = traceEvents.find(({ name }) => name === FRAME);
  if (!frame) throw new Error('The trace has no frame');
  const events = traceEvents.filter(({ pid }) => pid === frame.pid);
  return {
    main: outermostWork(events.filter(({ tid }) => tid === frame.tid)),
    worker: outermostWork(events.filter(({ tid, name }) => tid !== frame.tid && !name.endsWith('GC'))),
  };
}

/**
 * The script time of each of these frames, in ms, with its garbage collection and the menus' rendering. It is the main
 * thread's processor time from Chromium's trace, which leaves out other programs and the wait for software drawing.
 */
export async function timeFrames(browser: Browser, page: Page, count: number): Promise<number[]> {
  const { main } = await traceWork(browser, page, () => runFrames(page, count));
  const times = main.flatMap(({ name, tdur = 0 }) => (name === FRAME ? tdur / 1000 : []));
  // The trace may close on the last one.
  if (times.length < count - 1)
    throw new Error(`The trace has the processor time of ${times.length} of ${count} frames`);
  return times;
}

/** The processor time up to a picture, and how many of the game's frames had been shown before it. */
interface Still {
  ms: number;
  frame: number;
  /** How much of it went by with no stall sign on the screen. */
  unsignedMs: number;
}

/** By the clock, in microseconds: when the sign's worker last heard from the page, and when it first and last drew. */
interface Showing {
  heard: number;
  from: number;
  to: number;
}

/** The worker draws on a timer, and all else that it does is to hear from the page. */
function showingsIn(worker: readonly TraceEvent[]): Showing[] {
  const showings: Showing[] = [];
  let [heard, showing]: [number, Showing | null] = [Number.NaN, null];
  for (const { name, ts } of worker) {
    if (name !== 'TimerFire') [heard, showing] = [ts, null];
    else if (showing) showing.to = ts;
    else {
      showing = { heard, from: ts, to: ts };
      showings.push(showing);
    }
  }
  // One that began before the trace is given the wait of the next, and with no next does not count.
  const [first, next] = showings;
  if (first && next && Number.isNaN(first.heard)) first.heard = first.from - (next.from - next.heard);
  return showings.filter((each) => !Number.isNaN(each.heard));
}

/** The processor time of this work, in ms, as far as a moment of the clock. */
function msOf(work: readonly TraceEvent[], until = Number.POSITIVE_INFINITY): number {
  return work.reduce((sum, { ts, dur = 1, tdur = 0 }) => sum + tdur * clamp((until - ts) / dur, 0, 1), 0) / 1000;
}

/** Held frames bring the sign early, so its whole wait is counted in any case, and a frame for it to reach the screen. */
function waitForSign(showings: readonly Showing[], work: readonly TraceEvent[]): number {
  const waits = showings
    .filter(({ from, to }) => work.some(({ ts, dur = 0 }) => from <= ts + dur && to >= ts))
    .map(({ heard, from }) => msOf(work, heard) + (from - heard) / 1000 + FRAME_MS);
  return Math.min(...waits);
}

/**
 * From each picture to the next while `act` runs: presses, saves and layout as well as the frame. The browser also
 * paints the menus between the game's frames, so a frame may have several.
 */
export async function timeStills(browser: Browser, page: Page, act: () => Promise<unknown>): Promise<Still[]> {
  const { main, worker } = await traceWork(browser, page, act);
  const showings = showingsIn(worker);
  const stills: Still[] = [];
  let work: TraceEvent[] = [];
  let [frame, hasFramed, hasPainted] = [0, false, false];
  function close(): void {
    const ms = msOf(work);
    stills.push({ ms, frame, unsignedMs: Math.min(ms, waitForSign(showings, work)) });
  }
  for (const event of main) {
    // Styles, layout and painting close the picture whose frame they follow.
    if ((hasFramed || hasPainted) && !/Layout|Paint|GC/.test(event.name)) {
      close();
      [work, frame, hasFramed, hasPainted] = [[], frame + Number(hasFramed), false, false];
    }
    work.push(event);
    hasFramed ||= event.name === FRAME;
    hasPainted ||= event.name === 'Paint';
  }
  close();
  return stills;
}

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN;
}
