/** Keeps what is worked out from the content alone, for every world that uses it. Losing it only costs time. */
export class Memo {
  private readonly known = new Map<string, unknown>();

  /** The key names the kind of thing, and all that it depends on. */
  recall<Value>(key: string, workOut: () => Value): Value {
    if (!this.known.has(key)) this.known.set(key, workOut());
    return this.known.get(key) as Value;
  }

  clear(): void {
    this.known.clear();
  }
}
