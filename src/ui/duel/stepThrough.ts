/** The entry `step` places on from `index`, round the ends. From outside the list it is the first or the last. */
export function stepThrough<Entry>(list: readonly Entry[], index: number, step: number): Entry | undefined {
  return list.at(index < 0 ? Math.min(0, step) : (index + step) % list.length);
}
