import type { Command } from '../../entities/index.ts';
import { type Bindings, type Control, HEADINGS, isBound, PAD } from '../../platform/input/index.ts';
import { distance, type Point } from '../../rules/geometry.ts';

/** How long it takes to notice a menu. */
const NOTICE_MS = 500;
/** Longer than the gap between a jump and its second in the air. */
const JUMP_GAP_MS = 450;
/** Longer than the gap in a double click, and shorter than it takes to look and press again. */
const REPEAT_GAP_MS = 350;

const HERO_CONTROLS: Control[] = ['left', 'right', 'drop', 'interact'];

/** These spend nothing, or only what lies in plain view, so they may follow each other as fast as fingers go. */
const QUICK_COMMANDS: Command['type'][] = [
  'move',
  'jump',
  'drop',
  'targetEnemy',
  'playCard',
  'endTurn',
  'hurry',
  'setHabit',
  'setAssists',
];

export interface GuardedPress {
  at: number;
  /** The code of a key or a pad's button; or a place, and how far from it a press is still the same one. */
  source: string | (Point & { radius: number });
  /** It may have been meant for the hero. */
  isStray?: boolean;
  /** It chooses nothing: it moves the focus, scrolls or backs out. */
  isNavigation?: boolean;
}

function isSameSource({ source: one }: GuardedPress, { source: other }: GuardedPress): boolean {
  return typeof one === 'string' || typeof other === 'string' ? one === other : distance(one, other) <= one.radius;
}

/** Decides which presses came too soon to be meant for what is now on the screen. */
export class Guard {
  /** Whether the open menu came by itself. */
  private isSurprise = false;
  private ignoresAllUntil = 0;
  private ignoresStraysUntil = 0;
  private counted: GuardedPress | null = null;
  /** Presses that were meant for what has gone, as a repeat of any of them would be. */
  private outdated: GuardedPress[] = [];

  /** From then on every press counts. */
  get dropsAt(): number {
    return Math.max(
      this.ignoresAllUntil,
      this.ignoresStraysUntil,
      ...this.outdated.map(({ at }) => at + REPEAT_GAP_MS),
    );
  }

  /** What the last press was aimed at has changed. */
  noteChange(): void {
    if (this.counted) this.outdated = [this.counted];
    this.counted = null;
  }

  /** A menu has taken the place of play, or of another screen. */
  noteScreen(now: number, { isSurprise }: { isSurprise: boolean }): void {
    this.isSurprise = isSurprise;
    this.ignoresAllUntil = isSurprise ? now + NOTICE_MS : 0;
    this.ignoresStraysUntil = now + NOTICE_MS;
  }

  /** Whether it repeats a press that was meant for what has gone. */
  isRepeat(press: GuardedPress): boolean {
    return this.outdated.some((earlier) => press.at - earlier.at < REPEAT_GAP_MS && isSameSource(earlier, press));
  }

  /** Each press that is ignored keeps the guard up against its like, so hammering never gets through. */
  ignores(press: GuardedPress): boolean {
    const { at, isStray, isNavigation } = press;
    // Whoever opens a menu and moves about in it has seen it.
    if (isNavigation && !this.isSurprise) this.ignoresStraysUntil = 0;
    if (isStray && at < this.ignoresStraysUntil) {
      this.ignoresStraysUntil = Math.max(this.ignoresStraysUntil, at + JUMP_GAP_MS);
      return true;
    }
    const recent = this.outdated.filter((earlier) => at - earlier.at < REPEAT_GAP_MS);
    const isTooSoon = at < this.ignoresAllUntil || this.isRepeat(press);
    const isIgnored = isTooSoon && !isNavigation;
    this.outdated = isIgnored ? [...recent, press] : [];
    this.counted = isIgnored ? null : press;
    return isIgnored;
  }
}

/** Whether a press may have been meant for the hero, whatever it has been remapped to. Moving the focus does no harm. */
export function isStray(bindings: Bindings, code: string): boolean {
  if (code === 'Space' || code === PAD.south || isBound(bindings, 'jump', code)) return true;
  return !(code in HEADINGS) && HERO_CONTROLS.some((control) => isBound(bindings, control, code));
}

/** Any other command, and so any new one, is taken once for a double press. */
export function isQuick({ type }: Command): boolean {
  return QUICK_COMMANDS.includes(type);
}
