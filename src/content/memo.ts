/** A page has little memory to spare. Over many runs rooms come back, and so do the moves of their jump graphs. */
const ACTS_KEPT = { inPage: 1, overManyRuns: 150 };

/** Keeps what is worked out from the content alone, for every world that uses it. Losing it only costs time. */
export class Memo {
  private readonly known = new Map<string, unknown>();
  private actsKept = 0;
  private keepsForActs = ACTS_KEPT.inPage;

  /** The key names the kind of thing, and all that it depends on. */
  recall<Value>(key: string, workOut: () => Value): Value {
    const known = this.known.get(key) as Value | undefined;
    if (known !== undefined) return known;
    const value = workOut();
    this.known.set(key, value);
    return value;
  }

  keepForManyRuns(): void {
    this.keepsForActs = ACTS_KEPT.overManyRuns;
  }

  noteNewAct(): void {
    if (++this.actsKept < this.keepsForActs) return;
    this.actsKept = 0;
    this.known.clear();
  }
}
