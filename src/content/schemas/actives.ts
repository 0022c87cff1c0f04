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
    /** By id: what it can become at its highest level, each with its own passive, when a chest is opened. */
    awakenings: z.record(id, z.strictObject({ passive: id, fight: level, duel: faceSchema })).default({}),
  });
}

const changes = z.looseObject({});
const outline = z.looseObject({
  levels: z.array(changes),
  awakenings: z.record(z.string(), z.looseObject({ fight: changes })).default({}),
});

/** Each level lists only what differs from the one before, and an awakening from the last. */
function carryForward(written: unknown): unknown {
  const { data: active } = outline.safeParse(written);
  if (!active) return written;
  const levels = active.levels.map((_, index) => Object.assign({}, ...active.levels.slice(0, index + 1)));
  const awakenings = Object.entries(active.awakenings).map(([name, awakening]) => [
    name,
    { ...awakening, fight: { ...levels.at(-1), ...awakening.fight } },
  ]);
  return { ...active, levels, awakenings: Object.fromEntries(awakenings) };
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
