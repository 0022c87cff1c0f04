/** Content of one kind, by id, in the order written. */
export class Catalogue<Entry> {
  private readonly byId: ReadonlyMap<string, Entry>;
  /** The rules ask for one entry many times running, as they go through one monster's tick. */
  private lastId = '';
  private last: Entry | undefined;

  constructor(
    private readonly noun: string,
    entries: Iterable<readonly [string, Entry]>,
  ) {
    this.byId = new Map(entries);
  }

  /** For ids that have been cross-checked; an unknown one is a bug. */
  get(id: string): Entry {
    const entry = this.find(id);
    if (entry === undefined) throw new Error(this.describeUnknown(id));
    return entry;
  }

  get size(): number {
    return this.byId.size;
  }

  has(id: string): boolean {
    return this.find(id) !== undefined;
  }

  describeUnknown(id: string): string {
    return `there is no ${this.noun} "${id}" (known: ${this.ids().join(', ')})`;
  }

  ids(): string[] {
    return [...this.byId.keys()];
  }

  all(): Entry[] {
    return [...this.byId.values()];
  }

  entries(): [string, Entry][] {
    return [...this.byId];
  }

  find(id: string): Entry | undefined {
    if (id !== this.lastId) {
      this.lastId = id;
      this.last = this.byId.get(id);
    }
    return this.last;
  }
}

/** The nth entry of a list that people count from 1: a Night, a level. */
export function nth<Entry>(list: readonly Entry[], position: number): Entry {
  const entry = list[position - 1];
  if (entry === undefined) throw new Error(`There is no entry ${position} in a list of ${list.length}`);
  return entry;
}

/** The same for a list whose last entry stands for all that come after it, as one by acts does. */
export function nthOrLast<Entry>(list: readonly Entry[], position: number): Entry {
  return nth(list, Math.min(list.length, position));
}
