import { z } from 'zod';
import { familiarOf } from '../content/index.ts';
import { idIn, idWhere } from './contentRules.ts';
import { listOf } from './values.ts';

/** A kind of monster that has a familiar. */
export const familiarId = idWhere((content, id) => familiarOf(content, id) !== undefined);

/** What a hero has chosen in the village to begin each run with. */
export const outfitSchema = z.object({
  familiar: familiarId.optional(),
  potion: idIn('potions').optional(),
  books: listOf(idIn('books')).optional(),
  technique: idIn('cards').optional(),
  active: idIn('actives').optional(),
});
export type Outfit = z.infer<typeof outfitSchema>;

export const outfitPartSchema = outfitSchema.keyof();
export type OutfitPart = keyof Outfit;
