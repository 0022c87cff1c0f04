import { z } from 'zod';
import { id } from './common.ts';

export const PACK_FILE = 'pack.json';

const words = (most: number) => z.string().trim().min(1).max(most);

/** How a save or a replay names a pack. */
export const packNameSchema = z.object({ id: id.max(60), name: words(60), version: words(30) });
export type PackName = z.infer<typeof packNameSchema>;

export const packSchema = z.strictObject({
  ...packNameSchema.shape,
  author: words(60).optional(),
  about: words(300).optional(),
});
export type PackInfo = z.infer<typeof packSchema>;
