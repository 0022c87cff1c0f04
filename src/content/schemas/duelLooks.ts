import { z } from 'zod';
import { art, colour, count, positive, share, whole } from './common.ts';

const fromAndTo = z.tuple([z.number(), z.number()]);

/** What stands in for a motif's own ways with its drawing. `turn` is in radians. */
const drawing = {
  art,
  particle: z
    .strictObject({
      turn: fromAndTo,
      scale: fromAndTo,
      tint: colour,
      alpha: share,
      lifeMs: count,
      settleMs: count,
      fallPx: z.number(),
      front: z.boolean(),
    })
    .partial()
    .optional(),
};

function motifOf<Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) {
  return z.strictObject({
    motif: z.literal(kind),
    ...shape,
    /** Shown this many pixels in front of the caster, instead of at the target. */
    byCaster: z.number().optional(),
    /** Shown as the blow lands, instead of at once. */
    onLanding: z.boolean().optional(),
    alongFloor: z.boolean().optional(),
  });
}

/** A short animation between a caster and a target. A list of them plays together. */
const motifsSchema = z.array(
  z.discriminatedUnion('motif', [
    motifOf('thrown', { ...drawing, size: positive, streak: colour.optional() }),
    motifOf('shown', { ...drawing, size: positive, abovePx: z.number().optional() }),
    motifOf('raised', { ...drawing, size: positive }),
    motifOf('dropped', { ...drawing, size: positive }),
    motifOf('scattered', { ...drawing, count, reachPx: positive }),
    motifOf('ripples', { tint: colour, size: positive }),
    motifOf('glitter', { tint: colour }),
    motifOf('lightning', { tint: colour, size: positive }),
    motifOf('cut', { size: positive, slant: z.number() }),
    motifOf('gust', { reachPx: positive }),
    motifOf('tremor', {}),
    motifOf('flames', {}),
  ]),
);

/** How a card, a relic, a passive or a potion is seen to act in a duel. */
export const cardLookSchema = z
  .strictObject({
    /** The hero dashes in with the weapon. */
    lunges: z.boolean(),
    /** As it is played, and whenever a trigger or a waiting effect of it fires. */
    cast: motifsSchema,
    /** As it is played, and only then. */
    entrance: motifsSchema,
    /** What it conjures keeps its place while its Power lasts or its effect waits. */
    stays: z.boolean(),
    /** As it is played, at each monster that it gives a status to. */
    atFoes: motifsSchema,
    /** At each blow that it deals, however late. */
    blow: motifsSchema,
  })
  .partial();

export const statusLookSchema = z
  .strictObject({
    /** Besides its icon, as it is given. */
    gained: motifsSchema,
    /** As it deals damage. */
    blow: motifsSchema,
    /** Copies of a drawing that rise through its bearer or stand about its feet: more stacks show as more. */
    worn: z.strictObject({
      as: z.enum(['rising', 'standing']),
      art,
      size: positive,
      least: whole,
      most: count,
      tint: colour.optional(),
    }),
    /** A monster that has it is alight in this colour, in both modes. */
    alight: colour,
    /** In real time: what a monster that it has frozen stands in, and the colour of a hit that leaps by it. */
    frozen: art,
    leaps: colour,
  })
  .partial();

/** What a monster is seen to do, by the kind of its intent. */
export const intentLookSchema = motifsSchema;

export type Motif = z.infer<typeof motifsSchema>[number];
export type CardLook = z.infer<typeof cardLookSchema>;
export type StatusLook = z.infer<typeof statusLookSchema>;
