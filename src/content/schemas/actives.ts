import { z } from 'zod';
import { faceSchema } from './cards.ts';
import { count, duration, id, ms, nonNegative, positive, whole } from './common.ts';

const off = z.boolean().default(false);

function activeOf<Kind extends string, Level extends z.ZodRawShape>(kind: Kind, numbers: Level) {
  const level = z.strictObject({ cooldownMs: duration, damage: count, ...numbers }).meta({ inherits: true });
  return z.strictObject({
    kind: z.literal(kind),
    levels: z.array(level).min(1),
    duel: faceSchema,
    /** What it becomes at its highest level, with that passive, when a chest is opened. */
    awakening: z.strictObject({ id, passive: id, fight: level, duel: faceSchema }).optional(),
  });
}

/** The vocabulary of real time. Lengths are in tiles. What has a default is a behaviour that awakenings switch on. */
const kindsSchema = z.discriminatedUnion('kind', [
  activeOf('darts', { count, speed: positive, range: positive, pierce: whole.default(0) }),
  activeOf('cone', { reach: positive, spread: positive, push: nonNegative, bothSides: off, breaksShots: off }),
  activeOf('orbit', {
    count,
    radius: positive,
    size: positive,
    turnMs: duration,
    durationMs: duration,
    rehitMs: duration,
    rings: count.default(1),
  }),
  activeOf('aura', { radius: positive, stillRadius: positive, growMs: duration, lingerMs: ms.default(0) }),
  activeOf('lob', { count, range: positive, size: positive, bounces: count, poolMs: ms.default(0) }),
  activeOf('trail', { size: positive, durationMs: duration, rehitMs: duration, seekDamage: whole.default(0) }),
  activeOf('chain', { count, range: positive, reach: positive, forks: count.default(1) }),
  activeOf('wave', {
    reach: positive,
    size: positive,
    speed: positive,
    landingMs: duration,
    landingDamage: count,
    bothSides: off,
    onLanding: off,
  }),
  activeOf('kite', { count, range: positive, size: positive, speed: positive, net: off }),
  activeOf('totem', {
    count,
    range: positive,
    radius: positive,
    durationMs: duration,
    shotMs: duration,
    ropeDamage: whole.default(0),
  }),
  activeOf('boomerang', { count, range: positive, size: positive, speed: positive, hoverMs: ms.default(0) }),
  activeOf('hound', { range: positive, speed: positive, blast: nonNegative.default(0), breaksShots: off }),
]);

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

export const activeSchema = z.preprocess(carryForward, kindsSchema);

const thrown = z.strictObject({ speed: positive, gravity: positive });

/** How the things that actives put in the room move. */
export const activeRulesSchema = z.strictObject({
  dart: z.strictObject({
    fanTurns: positive,
    turnSharePerTick: positive.max(1),
    radiusPx: whole,
    lifeMs: duration,
    /** For those that another kind lets fly. */
    speed: positive,
  }),
  orbit: z.strictObject({ ringGap: positive }),
  bean: thrown.extend({ bounceShare: positive.max(1), scatter: nonNegative, lifeMs: duration }),
  pool: z.strictObject({ radius: positive, damageShare: positive, rehitMs: duration }),
  wave: z.strictObject({ leastGapMs: duration }),
  kite: z.strictObject({ height: positive, gap: positive, depth: positive }),
  totem: z.strictObject({ height: positive, apart: positive, rehitMs: duration }),
  sickle: z.strictObject({ fanTurns: positive, rehitMs: duration, lifeMs: duration }),
  hound: z.strictObject({ heel: positive, bite: positive }),
  /** A companion left further behind than this is beside the hero again. */
  leash: positive,
});

export type ActiveDef = z.infer<typeof kindsSchema>;
export type ActiveKindId = ActiveDef['kind'];
export type ActiveLevel<Kind extends ActiveKindId> = Extract<ActiveDef, { kind: Kind }>['levels'][number];
