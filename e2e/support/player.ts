import { setTimeout } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';
import type { GameState } from '../../src/app/state.ts';
import type { Point } from '../../src/rules/geometry.ts';
import { pressDeliberately } from './deliberate.ts';

/** A step is one frame, and drawing is what takes the time: so steps are the longest a frame can be, except to steer. */
const STEP_MS = 200;
const STEERING_STEP_MS = 100;
/** Game time after which a wait is taken to have failed. */
const PATIENCE_MS = 120_000;
/** The page, while it would ignore some press as made too soon. */
const GUARDED = 'html[data-press-guard]';
/** Real time, while the page starts. */
const LOOK_AGAIN_MS = 50;

type Condition = (state: GameState) => unknown;

function artArrived(): Promise<void> | undefined {
  const notice = document.querySelector('#waiting[data-wait=loading]');
  if (!notice) return undefined;
  return new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (notice.matches('[data-wait=loading]')) return;
      watcher.disconnect();
      resolve();
    });
    watcher.observe(notice, { attributes: true });
  });
}

/** Between the frames that a test asks for, the game takes its picture to have stalled. */
function hideStallSign(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('#stall-sign { display: none }');
  document.adoptedStyleSheets = [sheet];
}

/**
 * Plays as a person does, by keys and pointers. The page's clock moves only when asked, so a run repeats exactly.
 * A locator's presses, `keyboard.press` and `Pad.press` are deliberate: each takes a `look` first. A press that is meant
 * to come too soon is made with `keyboard.down`, `page.mouse`, `Fingers` or `Pad.hold`.
 */
export class Player {
  /** All that the page has written to its console or thrown. */
  readonly complaints: string[] = [];
  /** Art comes in real time, so by default no game time passes while it is on the way. */
  waitsForArt = true;
  private direction: 'KeyA' | 'KeyD' | null = null;

  private constructor(readonly page: Page) {
    pressDeliberately(page, () => this.look());
    page.on('pageerror', (error) => this.complaints.push(error.stack ?? error.message));
    page.on('console', (message) => {
      // Software WebGL, the development server and the test runner talk about themselves.
      if (!/GL Driver Message|^\[vite\]|blocked by Playwright$/.test(message.text()))
        this.complaints.push(message.text());
    });
  }

  static async at(page: Page): Promise<Player> {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await page.context().addInitScript(hideStallSign);
    return new Player(page);
  }

  /** With the same storage and the same clock. */
  async inNewTab(): Promise<Player> {
    return new Player(await this.page.context().newPage());
  }

  async open(query: string, quality: 'high' | 'low' | null = 'low'): Promise<void> {
    await this.page.goto(quality ? `?quality=${quality}&${query}` : `?${query}`);
    await this.arrive();
  }

  /** Waits for the game on a page that is loading. */
  async arrive(): Promise<void> {
    while (!(await this.page.evaluate(() => 'lanternfall' in window))) {
      if (this.complaints.length > 0) throw new Error(`The game did not start:\n${this.complaints.join('\n')}`);
      await setTimeout(LOOK_AGAIN_MS);
    }
    if (this.waitsForArt) await this.page.evaluate(artArrived);
    await this.until(({ tick }) => tick > 0);
  }

  state(): Promise<GameState> {
    return this.page.evaluate(() => window.lanternfall.state());
  }

  async hero(): Promise<NonNullable<GameState['hero']>> {
    const { hero } = await this.state();
    if (!hero) throw new Error('There is no hero: no run is on');
    return hero;
  }

  async duel(): Promise<NonNullable<GameState['duel']>> {
    const { duel, screen } = await this.state();
    if (!duel) throw new Error(`There is no duel: the screen is ${screen}`);
    return duel;
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name });
  }

  /** The line at the top that says what has just happened. */
  get message(): Locator {
    return this.page.getByRole('status').and(this.page.locator('.message'));
  }

  get hand(): Locator {
    return this.page.getByRole('region', { name: 'Hand' }).getByRole('button');
  }

  get targets(): Locator {
    return this.button(/ HP, /);
  }

  async pass(ms: number): Promise<void> {
    for (let left = ms; left > 0; left -= STEP_MS) {
      await this.page.clock.fastForward(Math.min(left, STEP_MS));
      if (this.waitsForArt) await this.page.evaluate(artArrived);
    }
  }

  /** Lets game time run until the condition holds, doing `meanwhile` before each step. */
  async until(condition: Condition, meanwhile?: (state: GameState) => Promise<void>): Promise<GameState> {
    const stepMs = meanwhile ? STEERING_STEP_MS : STEP_MS;
    for (let waited = 0; waited < PATIENCE_MS && this.complaints.length === 0; waited += stepMs) {
      const state = await this.state();
      if (condition(state)) return state;
      await meanwhile?.(state);
      await this.pass(stepMs);
    }
    throw new Error(
      `Never happened: ${condition}\n${JSON.stringify(await this.state())}\n${this.complaints.join('\n')}`,
    );
  }

  /** Takes the moment that a person takes to see what has changed, if anything has. */
  async look(): Promise<void> {
    const isGuarded = () => this.page.evaluate((guarded) => document.querySelector(guarded) !== null, GUARDED);
    while (await isGuarded()) await this.pass(STEP_MS);
  }

  /** Waits for a screen, and looks at it. */
  async reach(screen: GameState['screen']): Promise<void> {
    await this.until((state) => state.screen === screen);
    await this.look();
  }

  /** Opens one of the village's menus from the pause menu. */
  async visit(service: string): Promise<void> {
    await this.button('Pause').click();
    await this.button(new RegExp(`^${service}`)).click();
  }

  async reachTurn(): Promise<void> {
    await this.reach('duel');
    await this.until(({ duel }) => duel?.phase === 'hero');
  }

  /** Holds A or D by the sign of `way`, and neither for 0. */
  async run(way: number): Promise<void> {
    const key = way === 0 ? null : way < 0 ? 'KeyA' : 'KeyD';
    if (key === this.direction) return;
    if (this.direction) await this.page.keyboard.up(this.direction);
    if (key) await this.page.keyboard.down(key);
    this.direction = key;
  }
}

export async function middleOf(locator: Locator): Promise<Point> {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not on the page`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
