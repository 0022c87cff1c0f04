import type { Point } from '../../../src/rules/geometry.ts';

export const WINDOW = { width: 844, height: 390 };

/** The little that the tests ask of a browser that Playwright cannot drive. Its input is the browser's own. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs in the page, so the function holds all that it needs. */
  evaluate<Result, Given = undefined>(script: (given: Given) => Result, given?: Given): Promise<Awaited<Result>>;
  key(action: 'down' | 'up', key: 'd' | 'Escape'): Promise<unknown>;
  /** Presses the mouse at the first point, and lets go at the last. */
  drag(from: Point, ...through: Point[]): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  close(): Promise<unknown>;
}
