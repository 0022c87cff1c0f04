import { z } from 'zod';
import { colour, nonNegative, positive, table } from './common.ts';

const degrees = z.number().min(-360).max(360);
const growth = z.number().min(-0.9).max(3);

/** The fields of a `Pose`. */
const poseSchema = z.strictObject({
  turns: table(degrees).default({}),
  swells: table(growth).default({}),
  tilt: degrees.default(0),
  stretch: growth.default(0),
  forward: z.number().default(0),
  lift: z.number().default(0),
});

/** How a monster or a villager moves otherwise than the rest. */
export const actorLookSchema = z.strictObject({
  /** The attacking arm's turn in the wind-up and in the blow. Most point forward; one carried behind comes over the top. */
  raised: degrees.default(-70),
  struck: degrees.default(-10),
  /** How much the arm swells, so that what it holds stands clear of the body. */
  swell: growth.default(0.4),
  /** Added to every wind-up. */
  windup: poseSchema.prefault({}),
  /** By attack: a whole wind-up, in place of its kind's. A boss keeps them in all its forms. */
  windups: table(poseSchema).default({}),
  /** How much taller it is drawn than a hat would make it. A duel leaves that much more room under its plate. */
  tallerPx: nonNegative.default(0),
  /** How a boss comes in: out of ink, from above, from the far wall, or as likenesses that gather. */
  entrance: z.enum(['rises', 'drops', 'strides', 'gathers']).default('rises'),
  /** A boss's light, as it enters and in its later phases. */
  light: colour.prefault('#ff9a48'),
  /** What a villager does until the hero comes near. */
  work: z.enum(['sway', 'hammer']).default('sway'),
});

export type ActorLook = z.infer<typeof actorLookSchema>;

export const USUAL_ACTOR_LOOK = actorLookSchema.parse({});

/** How a monster's shot is drawn, by its `look` in attacks.json. */
export const shotLookSchema = z.strictObject({
  scale: positive.max(8).optional(),
  /** A bolt spins, instead of pointing the way it flies. */
  tumbles: z.boolean().optional(),
});
