const OPENING_MS = 500;
const QUIET_MS = 300;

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
