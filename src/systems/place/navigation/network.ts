/** One-way links between numbered places, laid out flat, which makes a search several times quicker than objects do. */
export class Network {
  /** The links that leave place `n` lie from `starts[n]` up to `starts[n + 1]`. */
  private readonly starts: Int32Array;
  private readonly ends: Int32Array;
  private readonly lengths: Float64Array;
  private readonly queue: Int32Array;
  private readonly isQueued: Uint8Array;

  /** With `backwards`, every link is turned round. */
  constructor(
    private readonly size: number,
    links: readonly { from: { index: number }; to: { index: number }; cost: number }[],
    backwards: boolean,
  ) {
    const starts = new Int32Array(size + 1);
    for (const { from, to } of links) {
      const { index } = backwards ? to : from;
      starts[index] = (starts[index] ?? 0) + 1;
    }
    for (let place = 1; place <= size; place++) starts[place] = (starts[place] ?? 0) + (starts[place - 1] ?? 0);
    this.starts = starts;
    this.ends = new Int32Array(links.length);
    this.lengths = new Float64Array(links.length);
    this.queue = new Int32Array(size + 1);
    this.isQueued = new Uint8Array(size);
    for (const { from, to, cost } of links) {
      const { index } = backwards ? to : from;
      const slot = (starts[index] ?? 0) - 1;
      starts[index] = slot;
      this.ends[slot] = (backwards ? from : to).index;
      this.lengths[slot] = cost;
    }
  }

  /** The least cost from one place to each; infinite where there is no way. */
  costsFrom(origin: number): Float64Array {
    const { size, starts, ends, lengths, queue, isQueued } = this;
    const costs = new Float64Array(size).fill(Number.POSITIVE_INFINITY);
    costs[origin] = 0;
    queue[0] = origin;
    for (let head = 0, tail = 1; head !== tail; head = head === size ? 0 : head + 1) {
      const place = queue[head] ?? 0;
      const cost = costs[place] ?? 0;
      isQueued[place] = 0;
      for (let link = starts[place] ?? 0, end = starts[place + 1] ?? 0; link < end; link++) {
        const next = ends[link] ?? 0;
        const total = (lengths[link] ?? 0) + cost;
        if (total >= (costs[next] ?? 0)) continue;
        costs[next] = total;
        if (isQueued[next]) continue;
        isQueued[next] = 1;
        queue[tail] = next;
        tail = tail === size ? 0 : tail + 1;
      }
    }
    return costs;
  }
}
