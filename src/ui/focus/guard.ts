import { type Bindings, type Control, HEADINGS, isBound, PAD } from '../../platform/input/index.ts';

const OPENING_MS = 500;
/** Longer than the gap between a jump and its second in the air. */
const QUIET_MS = 450;
const AFOOT: Control[] = ['left', 'right', 'drop', 'interact'];

/** Keeps a player who is hammering jump from choosing anything in a menu that opens by itself. */
export class Guard {
  private until: number;

  constructor(openedAt: number) {
    this.until = openedAt + OPENING_MS;
  }

  /** Whether a press at this time is ignored. Each ignored one keeps the guard up until the hammering stops. */
  blocks(now: number): boolean {
    if (now >= this.until) return false;
    this.until = Math.max(this.until, now + QUIET_MS);
    return true;
  }
}

/** Whether a press may have been meant for the hero, whatever it has been remapped to. Moving the focus does no harm. */
export function isStray(bindings: Bindings, code: string): boolean {
  if (code === 'Space' || code === PAD.south || isBound(bindings, 'jump', code)) return true;
  return !(code in HEADINGS) && AFOOT.some((control) => isBound(bindings, control, code));
}
