import { z } from 'zod';
import { count, duration, nonNegative, positive, whole } from './common.ts';

const statusSchema = z.enum(['vulnerable', 'thorns']);

/** The vocabulary of duels. Card text is generated from these, so it cannot disagree with them. */
const effectSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('damage'),
    amount: count,
    times: count.default(1),
    to: z.enum(['target', 'all']).default('target'),
  }),
  z.strictObject({ kind: z.literal('block'), amount: count }),
  z.strictObject({
    kind: z.literal('status'),
    status: statusSchema,
    amount: count,
    to: z.enum(['target', 'all', 'self']),
  }),
  z.strictObject({ kind: z.literal('heal'), amount: count }),
]);

const faceShape = { cost: whole, type: z.enum(['Attack', 'Skill']), effects: z.array(effectSchema).min(1) };
const faceSchema = z.strictObject(faceShape);

export const cardSchema = z.strictObject({ ...faceShape, reward: z.boolean().default(false) });

function activeOf<Kind extends string, Level extends z.ZodRawShape>(kind: Kind, level: Level) {
  const levels = z.array(z.strictObject({ cooldownMs: duration, damage: count, ...level })).min(1);
  return z.strictObject({ kind: z.literal(kind), levels, duel: faceSchema });
}

/** The vocabulary of real time. Lengths are in tiles. */
export const activeSchema = z.discriminatedUnion('kind', [
  activeOf('darts', { count, speed: positive, range: positive }),
  activeOf('cone', { reach: positive, spread: positive, push: nonNegative }),
  activeOf('orbit', {
    count,
    radius: positive,
    size: positive,
    turnMs: duration,
    durationMs: duration,
    rehitMs: duration,
  }),
]);

const statsSchema = z.strictObject({ hearts: whole.default(0) });

export const passiveSchema = z.strictObject({
  /** The totals at each level, and what happens as a duel opens. */
  levels: z.array(z.strictObject({ stats: statsSchema, duelStart: z.array(effectSchema) })).min(1),
});

export type Status = z.infer<typeof statusSchema>;
export type Effect = z.infer<typeof effectSchema>;
export type CardFace = z.infer<typeof faceSchema>;
export type ActiveDef = z.infer<typeof activeSchema>;
export type ActiveLevel<Kind extends ActiveDef['kind']> = Extract<ActiveDef, { kind: Kind }>['levels'][number];
