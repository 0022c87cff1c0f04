import type { CDPSession, Page } from '@playwright/test';
import { pretendGraphicsCard } from '../../../e2e/support/graphics.ts';
import type { World } from '../../../src/entities/index.ts';
import type { Bench, Figure } from '../bench.ts';
import { costOf } from './figure.ts';
import { PHONE_SIZED, type Site, withSite } from './site.ts';
import { arrive, holdFrames, passTime, runFrames, SLOWDOWN, timeStills } from './stopwatch.ts';
import { aimAt, aimAtFound, finishImport, offerImport, press, progressOf, realDescent } from './veteran.ts';

const MOST_MS = 100;
/** What a press sets off is over within these. */
const FRAMES_AFTER = 8;
const MOST_FRAMES = 1600;

/** Times each press of one visit. */
class Visit {
  /** The longest that the picture stood still after each with no sign of work, at a quarter speed. */
  readonly stills = new Map<string, number>();
  /** The same, with or without one. */
  readonly whole = new Map<string, number>();

  constructor(
    private readonly site: Site,
    readonly page: Page,
    private readonly devtools: CDPSession,
  ) {}

  /** With `done`, frames run until that has happened. */
  async time(name: string, act: () => Promise<unknown>, done?: () => Promise<boolean>): Promise<void> {
    const { page } = this;
    await page.evaluate(watchForSigns);
    await this.devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    const stills = await timeStills(this.site.browser, page, async () => {
      // The trace must hold the frame from which the stall sign's wait counts.
      await runFrames(page, 1);
      await page.evaluate(deliverMessages);
      await act();
      for (let frames = 0; frames === 0 || (done && !(await done())); frames += FRAMES_AFTER) {
        if (frames >= MOST_FRAMES) throw new Error(`"${name}" never finished`);
        await runFrames(page, FRAMES_AFTER);
      }
    });
    await this.devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    const untilBusy = await page.evaluate<number>('framesUntilSign');
    this.stills.set(name, Math.max(0, ...stills.map(({ frame, unsignedMs }) => (frame < untilBusy ? unsignedMs : 0))));
    this.whole.set(name, Math.max(...stills.map(({ ms }) => ms)));
  }

  async click(name: string, role: 'button' | 'tab', label: string | RegExp, done?: () => Promise<boolean>) {
    await this.time(name, await aimAt(this.page, role, label), done);
  }

  key(name: string, code: string, done?: () => Promise<boolean>): Promise<void> {
    return this.time(name, () => this.page.keyboard.press(code), done);
  }

  async back(): Promise<void> {
    await runFrames(this.page, 2);
    await this.page.keyboard.press('Escape');
    await runFrames(this.page, 2);
  }

  has(selector: string): () => Promise<boolean> {
    return () => this.page.evaluate((wanted) => document.querySelector(wanted) !== null, selector);
  }
}

/** Runs in the page. A browser would otherwise answer the press first. */
function deliverMessages(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((delivered) => {
    port1.onmessage = () => delivered();
    port2.postMessage(null);
  });
}

/** Runs in the page. Counts the frames up to the first in which the page itself shows a sign of work. */
function watchForSigns(): void {
  const showsSign = (): boolean => document.querySelector('[aria-busy=true], #waiting [role=status]') !== null;
  const page = Object.assign(window, { framesUntilSign: 0, hasSign: showsSign() });
  if (Reflect.has(window, 'isWatched')) return;
  const { runFrames: run } = Object.assign(window, { isWatched: true });
  window.runFrames = async (count, ms) => {
    for (let frame = 0; frame < count; frame++) {
      await run(1, ms);
      if (!page.hasSign) page.framesUntilSign++;
      page.hasSign ||= showsSign();
    }
  };
}

async function importWorld(visit: Visit, world: World, isTenfold: boolean): Promise<void> {
  const pick = await offerImport(visit.page, await progressOf(world, realDescent().replay, isTenfold));
  await visit.time('import', pick, visit.has('.import'));
  await finishImport(visit.page);
}

async function readJournal(visit: Visit): Promise<void> {
  const { page } = visit;
  await visit.click('journal', 'button', 'Journal');
  await visit.time('past run', await aimAtFound(page, page.locator('.entry-line').first()), visit.has('.run-actions'));
  await visit.click('watch', 'button', 'Watch');
  const rooms = page.getByRole('slider');
  const last = (await rooms.getAttribute('max')) ?? '';
  await visit.time('seek', () => rooms.fill(last), visit.has(`[aria-valuetext*="Room ${Number(last) + 1} "]`));
}

async function takeStair(visit: Visit): Promise<void> {
  await press(visit.page, 'button', 'Resume');
  await passTime(visit.page, 600);
  await visit.page.keyboard.press('KeyF');
  await visit.click('enter act', 'button', /^Go down/);
  await visit.page.keyboard.press('Escape');
}

async function playAct3(visit: Visit): Promise<void> {
  const { page } = visit;
  await visit.click('deck', 'tab', 'Deck');
  await visit.click('codex', 'button', 'Codex');
  await visit.back();
  await visit.click('settings', 'button', 'Settings');
  await press(page, 'tab', 'Saves');
  let hasFile = false;
  page.once('download', () => (hasFile = true));
  await visit.click('export', 'button', 'Export', async () => hasFile);
  await visit.back();
  await visit.click('resume', 'button', 'Resume');
  await passTime(page, 2000);
  await visit.click('bag', 'button', 'Pause');
  await press(page, 'button', 'Resume');
  await visit.click('map', 'button', 'Map');
  await visit.back();
  await passTime(page, 600);
  await visit.key('ring', 'KeyF', visit.has('.hand'));
  await passTime(page, 1600);
  const card = await page.getByRole('region', { name: 'Hand' }).getByRole('button').first().boundingBox();
  if (!card) throw new Error('The bell dealt no hand');
  await visit.time('lift card', () => page.mouse.click(card.x + card.width / 2, card.y + card.height / 4));
  await visit.click('draw pile', 'button', /^Draw pile/);
  await visit.back();
}

async function visitAll(site: Site, isTenfold: boolean): Promise<Visit> {
  const { atStair, inAct3 } = realDescent();
  const page = await site.newPage(PHONE_SIZED);
  const visit = new Visit(site, page, await page.context().newCDPSession(page));
  await pretendGraphicsCard(page);
  await holdFrames(page);
  await page.goto('?quality=high');
  await arrive(page);
  await importWorld(visit, atStair, isTenfold);
  await takeStair(visit);
  const ringing = structuredClone(inAct3);
  if (ringing.run) ringing.run.bell.charge = 1;
  await importWorld(visit, ringing, isTenfold);
  await playAct3(visit);
  await press(page, 'button', 'Pause');
  await importWorld(visit, { ...inAct3, run: null, place: null }, isTenfold);
  await readJournal(visit);
  await page.close();
  return visit;
}

function listed(times: ReadonlyMap<string, number>): string {
  return [...times]
    .sort(([, a], [, b]) => b - a)
    .map(([name, ms]) => `${name} ${Math.round(ms)}`)
    .join(', ');
}

function worstPress(name: string, isTenfold: boolean): Bench {
  async function measure(site: Site): Promise<Figure[]> {
    const { stills, whole } = await visitAll(site, isTenfold);
    const note = `${listed(stills)}; until the picture moved: ${listed(whole)}`;
    return [costOf(name, 1, { measured: Math.max(...stills.values()), baseline: MOST_MS, unit: 'ms', note })];
  }
  return { names: [name], measure: () => withSite(measure) };
}

/** The longest that any press leaves the picture standing with no sign of work: with a usual save, and a very full one. */
export const presses: Bench[] = [worstPress('press', false), worstPress('press-tenfold', true)];
