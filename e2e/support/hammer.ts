import { expect, type Locator } from '@playwright/test';
import fc from 'fast-check';
import type { GameState } from '../../src/app/state.ts';
import type { PAD } from '../../src/platform/input/codes.ts';
import { Fingers } from './fingers.ts';
import { HANDS, type Hands } from './hands.ts';
import { Pad } from './pad.ts';
import { middleOf, type Player } from './player.ts';
import { steerFocus } from './steerFocus.ts';

export type Device = keyof typeof HANDS;

/** What keys and a pad press, in place of bringing the focus to a control and confirming. */
interface Shortcuts {
  keys?: string;
  gamepad?: keyof typeof PAD;
}

/** One repeat of a press: how long after the last it comes, and how far a hand drifts, from −1 to 1. */
const repeat = fc.record({
  afterMs: fc.integer({ min: 20, max: 300 }),
  x: fc.double({ min: -1, max: 1, noNaN: true }),
  y: fc.double({ min: -1, max: 1, noNaN: true }),
});
/** The first repeat makes it a double press, and the rest hammering. */
const burst = fc.noBias(fc.array(repeat, { minLength: 3, maxLength: 5 }));
const DRIFT_PX = { mouse: 3, touch: 14 };
const STEADY = { x: 0, y: 0 };
const ARROWS = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown' };

type Press = (drift: typeof STEADY) => Promise<void>;

/** Presses as an impatient player does, with one device and to a seeded rhythm, and checks what comes of it. */
export class Hammer {
  private bursts = 0;

  private constructor(
    readonly player: Player,
    readonly device: Device,
    /** For the deliberate presses in between. */
    readonly hands: Hands,
    private readonly fingers: Fingers,
    private readonly seed: number,
  ) {}

  static async of(player: Player, device: Device, seed: number): Promise<Hammer> {
    return new Hammer(player, device, await HANDS[device](player), await Fingers.on(player.page), seed);
  }

  /** Hammers a control that has been seen. The first press must do something, and the rest nothing. */
  async on(control: Locator, shortcuts: Shortcuts = {}): Promise<void> {
    const press = await this.aim(control, shortcuts);
    await this.player.look();
    const before = await this.outcome();
    await press(STEADY);
    const after = await this.outcome();
    expect(after, `the first press of ${control}`).not.toEqual(before);
    // With no menu left the game runs on, and may open the next by itself.
    await this.repeat(press, after.menu ? after : { held: after.held }, `${control}`);
  }

  /** Hammers where a choice appears, from the moment that its screen does. None of it may count. */
  async into(screen: GameState['screen'], choice: Locator, shortcuts: Shortcuts = {}): Promise<void> {
    await this.player.until((state) => state.screen === screen);
    const press = await this.aim(choice, { keys: 'Enter', gamepad: 'south', ...shortcuts });
    const opened = await this.outcome();
    await press(STEADY);
    await this.repeat(press, opened, `the ${screen} screen`);
  }

  /** Hammers with no check, for a press whose second may rightly hurry things along. */
  async through(control: Locator, shortcuts: Shortcuts): Promise<void> {
    const press = await this.aim(control, shortcuts);
    await this.player.look();
    await press(STEADY);
    await this.repeat(press, {}, `${control}`);
  }

  private async repeat(press: Press, outcome: Record<string, unknown>, what: string): Promise<void> {
    const [repeats = []] = fc.sample(burst, { seed: this.seed * 1000 + this.bursts++, numRuns: 1 });
    for (const [index, { afterMs, ...drift }] of repeats.entries()) {
      await this.player.pass(afterMs);
      await press(drift);
      expect(await this.outcome(), `press ${index + 2} at ${what}, after ${afterMs} ms`).toMatchObject(outcome);
    }
  }

  /** All that a press could take or spend, and the menu that it could leave. Each is one text, to be compared whole. */
  private async outcome() {
    const { build, gold, bank, character, seed, visit, offer, duel } = await this.player.state();
    const menu = await this.player.page.evaluate(() => {
      const top = [...document.querySelectorAll('.dialog, .table, .title')].findLast(
        (each) => !each.closest('[inert]'),
      );
      const buttons = top?.querySelectorAll('.button, [aria-pressed="true"]:is(.hand-card, .potion)') ?? [];
      // The key cap at its end changes with the device.
      const wordsOf = (button: Element) => {
        const words = button.textContent.trim();
        return words.slice(0, words.length - (button.querySelector('kbd')?.textContent.length ?? 0)).trim();
      };
      return top ? [top.ariaLabel, ...[...buttons].map(wordsOf)].join(' | ') : '';
    });
    const { equipment, bag } = character ?? {};
    return {
      held: JSON.stringify({ build, gold, bank, equipment, bag, seed }, (key, value) =>
        key.endsWith('Ticks') ? undefined : value,
      ),
      menu: menu && JSON.stringify({ menu, visit, offer, played: duel?.discardPile }),
    };
  }

  /** Returns a press that waits for nothing, and goes to the same key or place whatever is there by then. */
  private async aim(control: Locator, { keys, gamepad }: Shortcuts): Promise<Press> {
    const { player, device, fingers } = this;
    const { keyboard, mouse } = player.page;
    if (device === 'keys') {
      if (!keys) await steerFocus(control, (way) => keyboard.press(ARROWS[way]));
      return () => keyboard.down(keys ?? 'Enter').then(() => keyboard.up(keys ?? 'Enter'));
    }
    if (device === 'gamepad') {
      const pad = new Pad(player);
      if (!gamepad) await pad.reach(control);
      return () => pad.hold(gamepad ?? 'south').then(() => pad.letGo(gamepad ?? 'south'));
    }
    await control.evaluate((element) => element.scrollIntoView({ block: 'nearest' }));
    const middle = await middleOf(control);
    return async (drift) => {
      const at = { x: middle.x + drift.x * DRIFT_PX[device], y: middle.y + drift.y * DRIFT_PX[device] };
      if (device === 'mouse') await mouse.click(at.x, at.y);
      else await fingers.put(0, at).then(() => fingers.lift(0));
    };
  }
}
