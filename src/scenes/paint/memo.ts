import { areSame } from '../../rules/lists.ts';

/** A value that is worked out again only when one of its inputs is another. */
export class Memo<Value> {
  private last: { inputs: readonly unknown[]; value: Value } | null = null;

  of(inputs: readonly unknown[], workOut: () => Value): Value {
    if (!this.last || !areSame(inputs, this.last.inputs)) this.last = { inputs, value: workOut() };
    return this.last.value;
  }
}
