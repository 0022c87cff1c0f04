import { z } from 'zod';
import { withRule } from './contentRules.ts';

// A conjured thing and a hazard each carry state that only the kind that made them understands.

export interface KindState {
  kind: string;
}

type FieldsOf<Shape extends z.ZodRawShape> = { [Field in keyof Shape]: z.output<Shape[Field]> };

export type StateOf<Name extends string, Shape extends z.ZodRawShape> = { kind: Name } & FieldsOf<Shape>;

export function defineState<Name extends string, Shape extends z.ZodRawShape>(kind: Name, shape: Shape) {
  const create = (fields: FieldsOf<Shape>): StateOf<Name, Shape> => ({ kind, ...fields });
  return { kind, schema: z.object(shape), create };
}

/** Its fields are checked along with the ids, against the schema that its kind handed to the content. */
export function kindStateIn(catalogue: 'forms' | 'motions'): z.ZodType<KindState> {
  return withRule(z.looseObject({ kind: z.string() }), {
    fault({ [catalogue]: states }, state) {
      if (!states.has(state.kind)) return `the content has no "${state.kind}"`;
      const [issue] = states.get(state.kind).schema.safeParse(state).error?.issues ?? [];
      return issue && `${issue.path.join('.')}: ${issue.message}`;
    },
  });
}
