export const PAGE_MS = 4500;

interface Moment {
  /** The act's clock, which waits in menus and duels. */
  clockMs: number;
  isFighting: boolean;
  /** Something else is being said. */
  isBusy: boolean;
}

/** Turns the opening's pages in the quiet between fights. A fight takes a page away, to be told again unless half of it was. */
export class Teller {
  private next: number;
  private shownAt: number | null = null;

  /** After a reload it goes on from the page that the clock has reached. */
  constructor(clockMs: number) {
    this.next = Math.floor(clockMs / PAGE_MS);
  }

  pageAt({ clockMs, isFighting, isBusy }: Moment): number | null {
    if (this.shownAt !== null) {
      const share = (clockMs - this.shownAt) / PAGE_MS;
      if (share < 1 && !isFighting) return this.next;
      if (share >= 0.5) this.next += 1;
    }
    this.shownAt = isFighting || isBusy ? null : clockMs;
    return this.shownAt === null ? null : this.next;
  }
}
