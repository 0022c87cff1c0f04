import type { Locator } from '@playwright/test';
import { PAD } from '../../src/platform/input/codes.ts';
import type { Player } from './player.ts';
import { steerFocus } from './steerFocus.ts';

const FRAME_MS = 20;
const BUTTONS = 17;
const XBOX = 'Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)';

type Button = keyof typeof PAD;

/** A scripted gamepad. Browsers offer no way to inject one, so it takes the place of `navigator.getGamepads`. */
export class Pad {
  private readonly down = new Set<string>();
  private axes = [0, 0, 0, 0];
  private isPluggedIn = false;

  constructor(
    private readonly player: Player,
    private readonly id = XBOX,
  ) {}

  /** Presses and lets go of each in turn. */
  async press(...buttons: Button[]): Promise<void> {
    for (const button of buttons) {
      await this.player.look();
      await this.hold(button);
      await this.letGo(button);
    }
  }

  async hold(button: Button): Promise<void> {
    this.down.add(PAD[button]);
    await this.report();
  }

  async letGo(button: Button): Promise<void> {
    this.down.delete(PAD[button]);
    await this.report();
  }

  /** The left stick. */
  async tilt(x: number, y = 0): Promise<void> {
    await this.move([x, y, 0, 0]);
  }

  /** The right stick. */
  async look(y: number): Promise<void> {
    await this.move([0, 0, 0, y]);
  }

  /** Pulls it out with whatever is held still held. Its next use plugs it in again, at rest. */
  async unplug(): Promise<void> {
    this.down.clear();
    this.axes = [0, 0, 0, 0];
    await this.report(false);
  }

  /** Works the d-pad toward a control until it has the focus. */
  async reach(control: Locator): Promise<void> {
    await steerFocus(control, (way) => this.press(way));
  }

  async choose(control: Locator): Promise<void> {
    await this.reach(control);
    await this.press('south');
  }

  /** A stick counts only once it has been seen at rest. */
  private async move(axes: number[]): Promise<void> {
    if (!this.isPluggedIn) await this.report();
    this.axes = axes;
    await this.report();
  }

  /** The page sees it for one frame. */
  private async report(connected = true): Promise<void> {
    this.isPluggedIn = connected;
    const buttons = Array.from({ length: BUTTONS }, (_, index) => ({ pressed: this.down.has(`Pad${index}`) }));
    const pad = { index: 0, id: this.id, mapping: 'standard', connected, axes: this.axes, buttons };
    await this.player.page.evaluate((state) => {
      Object.assign(navigator, {
        getGamepads() {
          return [state.connected ? state : null];
        },
      });
    }, pad);
    await this.player.pass(FRAME_MS);
  }
}
