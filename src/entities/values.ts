import { z } from 'zod';

// What the saved schemas are built from. The bounds keep a forged number from making a loop without end.

/** Of things that may be counted out, drawn or looped over one by one. */
export const few = z.int().min(0).max(10_000);
/** Of things that are only added up: ticks, money, ids. */
export const count = z.int().min(0).max(1e12);
export const signed = z.int().min(-1e12).max(1e12);
export const amount = z.number().min(-1e12).max(1e12);
export const speed = z.number().min(-1e5).max(1e5);
export const length = z.number().min(0).max(1e5);
const coordinate = z.number().min(-1e8).max(1e8);

export const flag = z.boolean();
export const facing = z.literal([-1, 1]);
export const point = z.object({ x: coordinate, y: coordinate });
export const size = z.object({ w: length, h: length });
export const rect = point.extend(size.shape);
export const rng = z.object({ key: count, drawn: count });

export function listOf<Item extends z.ZodType>(item: Item) {
  return z.array(item).max(5000);
}

/** One of a union that is told apart by `kind`. */
export function kind<Kind extends string, Shape extends z.ZodRawShape>(name: Kind, shape: Shape) {
  return z.object({ kind: z.literal(name), ...shape });
}
