import type { Body } from '../entities/index.ts';
import type { Size } from '../rules/geometry.ts';
import type { Threat } from './threats.ts';

/** No player shaves a blow by a pixel or a tick. */
export const MARGIN = { px: 6, ticks: 6 };

/** A danger is so many numbers in a row: a point, and how near to it, across and down, the hero's middle is hurt. */
const ROW = 4;

/** Where threats hurt on each tick ahead, worked out once for all the courses that are tried. One serves every look ahead. */
export class Dangers {
  private now = 0;
  private threats: readonly Threat[] = [];
  private hero: Size = { w: 0, h: 0 };
  private rows = new Float64Array(64 * ROW);
  /** Where in `rows` each tick's end, as far as `ticksKnown`. */
  private readonly ends = [0];
  private ticksKnown = 0;

  begin(now: number, threats: readonly Threat[], hero: Size): void {
    this.now = now;
    this.threats = threats;
    this.hero = hero;
    this.ticksKnown = 0;
  }

  /** Whether a hero who is there, so many ticks ahead, is hurt. */
  hurt({ x, y }: Body, ahead: number): boolean {
    while (this.ticksKnown < ahead) this.addTick();
    const { rows, ends } = this;
    for (let at = ends[ahead - 1] ?? 0, end = ends[ahead] ?? 0; at < end; at += ROW) {
      if (Math.abs((rows[at] ?? 0) - x) >= (rows[at + 2] ?? 0)) continue;
      if (Math.abs((rows[at + 1] ?? 0) - y + this.hero.h / 2) < (rows[at + 3] ?? 0)) return true;
    }
    return false;
  }

  private addTick(): void {
    const { hero, threats } = this;
    let at = this.ends[this.ticksKnown++] ?? 0;
    const tick = this.now + this.ticksKnown;
    const rows = this.withRoomFor(at + threats.length * ROW);
    for (const threat of threats) {
      if (tick < threat.from - MARGIN.ticks || tick > threat.until + MARGIN.ticks) continue;
      threat.writeBoxAt(tick, rows, at);
      const w = rows[at + 2] as number;
      const h = rows[at + 3] as number;
      rows[at] = (rows[at] as number) + w / 2;
      rows[at + 1] = (rows[at + 1] as number) + h / 2;
      rows[at + 2] = (w + hero.w) / 2 + MARGIN.px;
      rows[at + 3] = (h + hero.h) / 2 + MARGIN.px;
      at += ROW;
    }
    this.ends[this.ticksKnown] = at;
  }

  private withRoomFor(length: number): Float64Array {
    if (length <= this.rows.length) return this.rows;
    const larger = new Float64Array(2 * length);
    larger.set(this.rows);
    this.rows = larger;
    return larger;
  }
}
