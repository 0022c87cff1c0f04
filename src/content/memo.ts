/** Keeps what is worked out from the content alone, for every world that uses it. Losing it only costs time. */
export class Memo {
  private readonly known = new Map<string, unknown>();
  private actsKept = 0;
  /** A page has little memory to spare. A process that plays many runs saves time by keeping things for longer. */
  keepsForActs = 1;

  /** The key names the kind of thing, and all that it depends on. */
  recall<Value>(key: string, workOut: () => Value): Value {
    const known = this.known.get(key) as Value | undefined;
    if (known !== undefined) return known;
    const value = workOut();
    this.known.set(key, value);
    return value;
  }

  noteNewAct(): void {
    if (++this.actsKept < this.keepsForActs) return;
    this.actsKept = 0;
    this.known.clear();
  }
}
