export function areSame(first: readonly unknown[], second: readonly unknown[]): boolean {
  if (first.length !== second.length) return false;
  for (let index = 0; index < first.length; index++) if (first[index] !== second[index]) return false;
  return true;
}

/** A value that is worked out again only when one of its inputs is another. */
export class Memo<Value> {
  private last: { inputs: readonly unknown[]; value: Value } | null = null;

  of(inputs: readonly unknown[], workOut: () => Value): Value {
    if (!this.last || !areSame(inputs, this.last.inputs)) this.last = { inputs, value: workOut() };
    return this.last.value;
  }
}
