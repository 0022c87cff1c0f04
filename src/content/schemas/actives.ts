import { z } from 'zod';
import { faceSchema } from './cards.ts';
import { count, duration, id, positive } from './common.ts';
import { type KindSchemas, oneOfKinds } from './kinds.ts';

const levelBase = { cooldownMs: duration, damage: count };

/** The rest of its numbers are its kind's. */
export type ActiveLevel = z.output<z.ZodObject<typeof levelBase>> & Record<string, unknown>;

function activeOf(kind: z.ZodLiteral<string>, fields: Record<never, never>) {
  const level: z.ZodType<ActiveLevel> = z.strictObject({ ...levelBase, ...fields }).meta({ inherits: true });
  return z.strictObject({
    kind,
    levels: z.array(level).min(1),
    duel: faceSchema,
    /** What it becomes at its highest level, with that passive, when a chest is opened. */
    awakening: z.strictObject({ id, passive: id, fight: level, duel: faceSchema }).optional(),
  });
}

const changes = z.looseObject({});
const outline = z.looseObject({ levels: z.array(changes), awakening: z.looseObject({ fight: changes }).optional() });

/** Each level lists only what differs from the one before, and an awakening from the last. */
function carryForward(written: unknown): unknown {
  const { data: active } = outline.safeParse(written);
  if (!active) return written;
  const levels = active.levels.map((_, index) => Object.assign({}, ...active.levels.slice(0, index + 1)));
  const { awakening } = active;
  return {
    ...active,
    levels,
    awakening: awakening && { ...awakening, fight: { ...levels.at(-1), ...awakening.fight } },
  };
}

export function activeSchemaFor({ actives }: KindSchemas) {
  return z.preprocess(carryForward, oneOfKinds(actives, activeOf));
}

/** Each kind has sections of its own. A companion left further behind than `leash` is beside the hero again. */
export function activeRulesSchemaFor({
  actives,
}: KindSchemas): z.ZodType<{ leash: number; [section: string]: unknown }> {
  const sections = Object.values(actives).flatMap(({ rules = [] }) =>
    rules.map(({ name, schema }) => [name, schema] as const),
  );
  return z.strictObject({ ...Object.fromEntries(sections), leash: positive });
}

export type ActiveDef = z.infer<ReturnType<typeof activeOf>>;
