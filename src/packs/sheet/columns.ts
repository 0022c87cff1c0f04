import { z } from 'zod';

export interface Column {
  name: string;
  /** An `id` is text with a set form, which may name something elsewhere in the content. */
  kind: 'number' | 'boolean' | 'enum' | 'id' | 'text';
  /** What `100%` is in it, if it holds a share or a percentage. */
  whole?: 1 | 100;
  required: boolean;
  choices: string[];
  schema: z.core.$ZodType;
}

/** What is left of a header or a choice without its letter case and word breaks: `Attack Bonus` is `attackBonus`. */
export function fold(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

function kindOf({ type, enum: choices, pattern }: z.core.JSONSchema.JSONSchema): Column['kind'] {
  if (type === 'number' || type === 'integer') return 'number';
  if (type === 'boolean') return 'boolean';
  if (choices) return 'enum';
  return pattern ? 'id' : 'text';
}

/** A sheet's columns are its row schema's fields, in their order. */
export function columnsOf(rowSchema: z.ZodObject): Column[] {
  return Object.entries<z.core.$ZodType>(rowSchema.shape).map(([name, schema]) => {
    const described = z.toJSONSchema(schema, { io: 'input' });
    return {
      name,
      kind: kindOf(described),
      whole: name.endsWith('Percent') ? 100 : described.maximum === 1 ? 1 : undefined,
      required: !z.safeParse(schema, undefined).success,
      choices: described.enum?.map(String) ?? [],
      schema,
    };
  });
}
