import { TICK_MS } from '../rules/units.ts';

/** After a longer gap, such as a stall or a hidden tab, the rest is dropped instead of rushed through. */
const LONGEST_FRAME_MS = 200;

/** Turns real time into whole ticks. Speed and hit-stop only change how many there are. */
export class Clock {
  /** The address's, for watching a bot. */
  speed = 1;
  /** The player's own, from the assists. */
  assistedSpeed = 1;
  /** The real time that the latest frame took. */
  frameMs = 0;
  /** Withholds all ticks while the player cannot be shown the game. Unlike a pause, it opens no menu. */
  isHeld = false;
  /** The same, while a result is being read. */
  awaitsReader = false;
  private lastNow: number | null = null;
  private owedMs = 0;
  private frozenMs = 0;
  private untilFrozenMs = 0;

  /** How far the picture is between the last tick and the next, from 0 to 1. */
  get alpha(): number {
    return this.owedMs / TICK_MS;
  }

  /** Withholds ticks for a moment, once `afterMs` more have run. Of two that overlap, the longer is kept. */
  freeze(ms: number, afterMs = 0): void {
    if (ms <= this.frozenMs) return;
    this.frozenMs = ms;
    this.untilFrozenMs = afterMs;
  }

  /** The number of ticks that have come due by `now`. */
  advance(now: number, running: boolean, haste = 1): number {
    this.frameMs = Math.min(LONGEST_FRAME_MS, now - (this.lastNow ?? now));
    this.lastNow = now;
    if (!running || this.isHeld || this.awaitsReader) return 0;
    const gameMs = this.frameMs * this.speed * this.assistedSpeed * haste;
    const before = Math.min(this.untilFrozenMs, gameMs);
    const frozen = Math.min(this.frozenMs, gameMs - before);
    this.untilFrozenMs -= before;
    this.frozenMs -= frozen;
    this.owedMs += gameMs - frozen;
    const due = Math.floor(this.owedMs / TICK_MS);
    this.owedMs -= due * TICK_MS;
    return due;
  }
}
