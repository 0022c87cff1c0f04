import { z } from 'zod';

// What the saved schemas are built from. A bound keeps a forged number from making a loop without end, so only what is
// looped over has one. What play can heap up has none, since all that the game can write it must be able to read.

/** The simulation stops here what it counts out one by one, such as energy. */
export const MOST_COUNTED = 10_000;

/** Of things that may be counted out, drawn or looped over one by one. */
export const few = z.int().min(0).max(MOST_COUNTED);
/** Of what play heaps up: XP, money, items, block. It may pass the whole numbers that are exact. */
export const total = z.number().min(0).refine(Number.isInteger, 'expected a whole number');
/** Of what goes up by ones: ticks and ids. */
export const count = z.int().min(0).max(1e12);
export const signed = z.int().min(-1e12).max(1e12);
export const amount = z.number();
export const speed = z.number().min(-1e7).max(1e7);
export const length = z.number().min(0).max(1e7);
const coordinate = z.number().min(-1e8).max(1e8);

export const flag = z.boolean();
export const facing = z.literal([-1, 1]);
export const point = z.object({ x: coordinate, y: coordinate });
export const size = z.object({ w: length, h: length });
export const rect = point.extend(size.shape);
export const rng = z.object({ key: count, drawn: count });

/** Of what the content or the screen has room for. A list that play can lengthen at will is a plain `z.array`. */
export function listOf<Item extends z.ZodType>(item: Item) {
  return z.array(item).max(5000);
}

/** One of a union that is told apart by `kind`. */
export function kind<Kind extends string, Shape extends z.ZodRawShape>(name: Kind, shape: Shape) {
  return z.object({ kind: z.literal(name), ...shape });
}
