import { z } from 'zod';
import { id } from './common.ts';

export const PACK_FILE = 'pack.json';

const words = (most: number) => z.string().trim().min(1).max(most);

/** How a save or a replay names a pack. */
export const packNameSchema = z.object({ id: id.max(60), name: words(60), version: words(30) });
export type PackName = z.infer<typeof packNameSchema>;

const families = z
  .array(z.string().regex(/^[\p{L}\p{N} ._-]{1,60}$/u, 'expected the name of a font'))
  .min(1)
  .max(12);
/** The system's fonts, best first, for the letters that the game's own lack. */
const fontsSchema = z.strictObject({ sans: families, serif: families.optional() });
export type LanguageFonts = z.infer<typeof fontsSchema>;

const languageSchema = z.strictObject({
  code: z
    .string()
    .regex(/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-([A-Z]{2}|\d{3}))?$/, 'expected a code such as fr, pt-BR or zh-Hans'),
  modelMade: z.boolean().optional(),
  fonts: fontsSchema.optional(),
});

export const packSchema = z.strictObject({
  ...packNameSchema.shape,
  author: words(60).optional(),
  about: words(300).optional(),
  /** The language that it translates the game into. */
  language: languageSchema.optional(),
});
export type PackInfo = z.infer<typeof packSchema>;
