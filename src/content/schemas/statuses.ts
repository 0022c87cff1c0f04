import { z } from 'zod';
import { count, duration, few, id, nonNegative, off, positive, share, whole } from './common.ts';

const shared = {
  /** It heaps up no further. Stacks that are damage grow with the act, and so does this. */
  mostStacks: count,
  /** It takes a step this often: it deals its `stepDamage`, then loses a stack. Without this it lasts the fight. */
  stepMs: duration.optional(),
  /** A step takes one in so many of its stacks instead, rounded up. */
  losesOneIn: count.optional(),
};

const onMonster = {
  /** For each stack. */
  stepDamage: whole.default(0),
  /** Whatever the stacks: on all that it takes but other statuses' damage, on its speed, and on its wind-ups' length. */
  takenMultiplier: positive.default(1),
  speedMultiplier: positive.default(1),
  windupMultiplier: positive.min(1).default(1),
  stopsHealing: off,
  /** This share of a hit on it leaps to the nearest others that have the status. */
  leapShare: share.default(0),
  /** With so many stacks it stands frozen until its next step, which takes them all. A boss does not. */
  freezesAt: few.default(0),
  /** It dies once its health is no more than its stacks. */
  dooms: off,
};

const onHero = {
  /** For each stack: added to each of the echo's hits, and dealt to a monster for each attack that it makes. */
  echoBonus: whole.default(0),
  counterDamage: whole.default(0),
};

/** A status works on one side in real time. */
const fightFaceSchema = z
  .strictObject({ on: z.enum(['monster', 'hero']), ...shared, ...onMonster, ...onHero })
  .superRefine((face, context) => {
    const foreign = face.on === 'hero' ? { ...onMonster, stepMs: shared.stepMs } : onHero;
    for (const [name, schema] of Object.entries<z.ZodType>(foreign)) {
      if (face[name as keyof typeof face] === schema.parse(undefined)) continue;
      context.addIssue({ code: 'custom', path: [name], message: `this does nothing on a ${face.on}` });
    }
    if (face.stepDamage > 0 && !face.stepMs) {
      context.addIssue({ code: 'custom', path: ['stepMs'], message: 'a "stepDamage" needs a "stepMs"' });
    }
  });
export type FightFace = z.infer<typeof fightFaceSchema>;

/** Something that a fighter has some stacks of. Its help text is generated from its two faces. */
export const statusSchema = z.strictObject({
  /** A card gives more of it at a higher level. */
  growsWithLevel: z.boolean().default(false),
  /** Gaining it takes away all of this other status, in both modes. */
  ends: id.optional(),
  duel: z.strictObject({
    /** For each stack: added to each hit of its bearer's attacks. */
    attackBonus: whole.default(0),
    /** For each stack: dealt to its bearer through block, to an enemy before it acts and to the hero as the turn ends. */
    turnDamage: whole.default(0),
    /** For each stack: dealt to the attacker for each hit on its bearer. */
    counterDamage: whole.default(0),
    /** Whatever the stacks: on the attacks that its bearer makes, and on those that it takes. */
    dealtMultiplier: nonNegative.default(1),
    takenMultiplier: nonNegative.default(1),
    /** This share of each hit of an attack on an enemy that has it is also dealt to each other that has it. */
    leapShare: share.default(0),
    /** An enemy with so many stacks loses them and its turn. A boss takes `bossFreezeMultiplier` times as many. */
    freezesAt: few.default(0),
    /** An enemy is banished once its HP is no more than its stacks. */
    dooms: off,
    /** The stacks lost as its bearer's turn ends. */
    decay: whole.default(0),
  }),
  /** Without this it is not given in real time. */
  fight: fightFaceSchema.optional(),
});
