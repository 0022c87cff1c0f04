import { z } from 'zod';

export type Schema = z.core.$ZodType;
export type Key = string | number;
export type Fields = Record<Key, unknown>;

/** One field of an object, or one entry of a list or record. */
export interface Part {
  key: Key;
  schema: Schema;
  /** In a record. */
  keySchema?: Schema;
}

function optionFor(union: z.ZodUnion, value: unknown): Schema | undefined {
  if (!(union instanceof z.ZodDiscriminatedUnion))
    return union.options.find((each) => z.safeParse(each, value).success);
  const { discriminator } = union.def;
  const tag = (value as Fields)[discriminator] as z.core.util.Primitive;
  return union.options.find((each) => each._zod.propValues?.[discriminator]?.has(tag));
}

/** The schema that this one wraps, or the one of a union that the value is of. */
function innerOf(schema: Schema, value: unknown): Schema | undefined {
  if (schema instanceof z.ZodUnion) return optionFor(schema, value);
  if (schema instanceof z.ZodLazy) return schema.unwrap();
  const { def } = schema._zod;
  return 'innerType' in def ? (def.innerType as Schema) : undefined;
}

/** Every schema that a well-shaped value answers to, from the innermost out. None for null and undefined. */
export function layersOf(schema: Schema, value: unknown): Schema[] {
  if (value === null || value === undefined) return [];
  const inner = innerOf(schema, value);
  return inner ? [...layersOf(inner, value), schema] : [schema];
}

/** `schema` is the value's innermost. */
export function partsOf(schema: Schema | undefined, value: unknown): Part[] {
  if (schema instanceof z.ZodObject)
    return Object.entries(schema.shape).map(([key, field]) => ({ key, schema: field }));
  if (schema instanceof z.ZodArray) return (value as unknown[]).map((_, key) => ({ key, schema: schema.element }));
  if (!(schema instanceof z.ZodRecord)) return [];
  return Object.keys(value as Fields).map((key) => ({ key, schema: schema.valueType, keySchema: schema.keyType }));
}

/** All that a walk could come to next, whatever the value. */
export function schemasIn(schema: Schema): readonly Schema[] {
  if (schema instanceof z.ZodUnion) return schema.options;
  if (schema instanceof z.ZodObject) return Object.values(schema.shape);
  if (schema instanceof z.ZodArray) return [schema.element];
  if (schema instanceof z.ZodRecord) return [schema.keyType, schema.valueType];
  const inner = innerOf(schema, undefined);
  return inner ? [inner] : [];
}

/** In place, because the copy that Zod makes has its keys in another order, and the order of some is the order of play. */
export function fillDefaults(value: unknown, parsed: unknown): void {
  if (typeof parsed !== 'object' || parsed === null || value === parsed) return;
  const fields = value as Fields;
  for (const [key, filled] of Object.entries(parsed)) {
    if (fields[key] !== undefined) fillDefaults(fields[key], filled);
    else if (filled !== undefined) fields[key] = structuredClone(filled);
  }
}
