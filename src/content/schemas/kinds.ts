import { z } from 'zod';
import type { Catalogue } from '../catalogue.ts';

interface KindSchema {
  /** What its entries have beyond the fields that all kinds share. */
  fields: z.ZodRawShape;
}

interface StateSchema {
  schema: z.ZodType;
}

/** The kinds of active and of attack are defined with their rules, in `systems/`. Content is handed their schemas. */
export interface KindSchemas {
  actives: Record<string, KindSchema & { rules?: readonly { name: string; schema: z.ZodType }[] }>;
  attacks: Record<string, KindSchema>;
  /** The saved state of what they put in the room, by its `kind`. */
  forms: Catalogue<StateSchema>;
  motions: Catalogue<StateSchema>;
}

/** An entry of any of the kinds. Only its own kind knows the type of its `fields`. */
export function oneOfKinds<Entry extends z.ZodObject>(
  kinds: Record<string, KindSchema>,
  entryOf: (kind: z.ZodLiteral<string>, fields: Record<never, never>) => Entry,
) {
  const entries = Object.entries(kinds).map(([name, { fields }]) => entryOf(z.literal(name), fields));
  return z.discriminatedUnion('kind', entries as [Entry, ...Entry[]]);
}
