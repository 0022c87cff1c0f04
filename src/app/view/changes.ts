import type { Duel, Screen } from '../../entities/index.ts';
import type { Rect } from '../../rules/geometry.ts';
import { ticks } from '../../rules/units.ts';
import { Channel } from '../channel.ts';

/** On these the world moves on with every tick, and so counts as changed at a steady pace. */
const RUNNING: readonly Screen[] = ['play', 'dying', 'result'];
const PACE_TICKS = ticks(100);

interface Moment {
  screen: Screen;
  /** A duel's changes with no event. */
  phase: Duel['phase'] | undefined;
  tick: number;
  safeArea: Rect;
}

/** Tells the menus when what they show may have changed. While a menu waits for the player, it is silent. */
export class Changes extends Channel {
  /** Goes up at each telling. */
  revision = 0;
  private hasNews = false;
  private last: Moment | null = null;

  override tell(): void {
    this.revision++;
    this.hasNews = false;
    super.tell();
  }

  /** Something has happened. However much does in a frame, it is told once. */
  note(): void {
    this.hasNews = true;
  }

  endFrame(now: Moment): void {
    const { last } = this;
    const isElsewhere = last?.screen !== now.screen || last.phase !== now.phase || last.safeArea !== now.safeArea;
    const isDue = RUNNING.includes(now.screen) ? now.tick - (last?.tick ?? 0) >= PACE_TICKS : this.hasNews;
    if (!isElsewhere && !isDue) return;
    this.last = now;
    this.tell();
  }
}
