/** Moves points along a line as little as it can, until no two are nearer than `gap`. Their order is kept. */
export function spreadApart(xs: readonly number[], gap: number): number[] {
  const order = xs.map((x, index) => ({ x, index })).toSorted((a, b) => a.x - b.x);
  const groups: { sum: number; count: number }[] = [];
  const leftOf = ({ sum, count }: { sum: number; count: number }): number => sum / count - ((count - 1) * gap) / 2;
  for (const { x } of order) {
    let group = { sum: x, count: 1 };
    for (let last = groups.at(-1); last && leftOf(last) + last.count * gap > leftOf(group); last = groups.at(-1)) {
      groups.pop();
      group = { sum: last.sum + group.sum, count: last.count + group.count };
    }
    groups.push(group);
  }
  const spread = groups.flatMap((group) => Array.from({ length: group.count }, (_, nth) => leftOf(group) + nth * gap));
  return xs.map((x, index) => spread[order.findIndex((entry) => entry.index === index)] ?? x);
}
