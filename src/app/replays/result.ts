import { z } from 'zod';
import { type Content, GENDERS, outcomeSchema, packNameSchema, runKindSchema } from '../../content/index.ts';
import { currentHero, NO_ASSISTS, type World } from '../../entities/index.ts';
import { ASSISTS } from '../settings/assists.ts';
import { termsOf } from '../terms.ts';

const count = z.int().min(0);
const id = z.string().regex(/^[\w-]+$/);
const ids = z.array(id).max(5000).optional();

/** How a run went. It is checked against no content, so it can be read whatever has changed since. */
export const resultSchema = z.object({
  hero: z.object({ name: z.string(), class: z.string(), race: z.string(), gender: z.enum(GENDERS), level: count }),
  kind: runKindSchema,
  seed: z.string(),
  night: count,
  route: ids,
  locked: ids,
  vows: ids,
  familiar: id.optional(),
  novelty: id.optional(),
  daily: z.iso.date().nullable(),
  outcome: z.enum([...outcomeSchema.options, 'unfinished']),
  act: count,
  bossesBeaten: count,
  metres: count,
  ticks: count,
  kills: count,
  banked: count,
  isAssisted: z.boolean(),
  /** Only of a modded run. */
  packs: z.array(packNameSchema).max(1000).optional(),
  isGuest: z.boolean().default(false),
});

export type Result = z.infer<typeof resultSchema>;

export function outcomeOf({ run }: World): Result['outcome'] {
  return run?.ending?.phase === 'result' ? run.ending.outcome : 'unfinished';
}

export function resultOf(content: Content, world: World): Result {
  const { acts } = content;
  const { run } = world;
  const hero = currentHero(world);
  if (!run || !hero) throw new Error('There is no run in this world');
  const { kind, act, bossesBeaten, ticks, kills } = run;
  return {
    hero: { name: hero.name, class: hero.class, race: hero.race, gender: hero.gender, level: hero.level },
    kind,
    ...termsOf(content, run),
    daily: run.daily?.date ?? null,
    outcome: outcomeOf(world),
    act: acts.has(act) ? acts.get(act).number : bossesBeaten + 1,
    bossesBeaten,
    metres: Math.max(0, Math.floor(run.farthestMetres)),
    ticks,
    kills,
    banked: run.ending?.banked ?? 0,
    isAssisted: ASSISTS.some((assist) => run.assists[assist] !== NO_ASSISTS[assist]),
    ...(run.packs && { packs: run.packs }),
    isGuest: world.home.guest,
  };
}
