import { z } from 'zod';
import { id } from './common.ts';

export const PACK_FILE = 'pack.json';

export const packSchema = z.strictObject({ id, name: z.string().min(1), version: z.string().min(1) });
