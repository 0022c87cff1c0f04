import type { CDPSession, Page } from '@playwright/test';
import type { Point } from '../../src/rules/geometry.ts';

export const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };

export const SCREENS = {
  smallest: { width: 640, height: 360 },
  notched: { width: 844, height: 390, insets: { left: 47, right: 47, bottom: 21 } },
  widest: { width: 840, height: 360 },
  tablet: { width: 1024, height: 768, insets: { top: 24, bottom: 20 } },
  desktop: { width: 1280, height: 720 },
  upright: { width: 390, height: 844, insets: { top: 47, bottom: 34 } },
};

type Screen = { width: number; height: number; insets?: Record<string, number> };

/** Real touch points, sent through the browser's own input. */
export class Fingers {
  private readonly touching = new Map<number, Point>();

  private constructor(
    private readonly page: Page,
    private readonly browser: CDPSession,
  ) {}

  static async on(page: Page): Promise<Fingers> {
    return new Fingers(page, await page.context().newCDPSession(page));
  }

  /** Makes the device another, and waits until the page has seen its new size. */
  async hold({ width, height, insets }: Screen): Promise<void> {
    const all = { top: 0, left: 0, right: 0, bottom: 0, ...insets };
    await this.browser.send('Emulation.setSafeAreaInsetsOverride', { insets: all });
    await this.page.setViewportSize({ width, height });
    await this.page.evaluate(
      () => new Promise((seen) => new ResizeObserver(() => seen(null)).observe(document.documentElement)),
    );
  }

  async drag(id: number, from: Point, to: Point): Promise<void> {
    await this.put(id, from);
    await this.put(id, to);
    await this.lift(id);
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
