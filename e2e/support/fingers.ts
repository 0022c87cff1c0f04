import type { CDPSession, Page } from '@playwright/test';
import type { Point } from '../../src/rules/geometry.ts';

export const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };

/** Real touch points, sent through the browser's own input. */
export class Fingers {
  private readonly touching = new Map<number, Point>();

  private constructor(private readonly browser: CDPSession) {}

  static async on(page: Page): Promise<Fingers> {
    return new Fingers(await page.context().newCDPSession(page));
  }

  /** Puts a finger down, or slides it if it is down already. */
  async put(id: number, at: Point): Promise<void> {
    const type = this.touching.has(id) ? 'touchMove' : 'touchStart';
    this.touching.set(id, at);
    const touchPoints = [...this.touching].map(([finger, point]) => ({ id: finger, ...point }));
    await this.browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  async lift(id: number): Promise<void> {
    const at = this.touching.get(id);
    if (!at) throw new Error(`Finger ${id} is not down`);
    this.touching.delete(id);
    await this.browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [{ id, ...at }] });
  }

  /** As when a call comes in. */
  async cancel(): Promise<void> {
    this.touching.clear();
    await this.browser.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  }
}
