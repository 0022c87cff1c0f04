import { z } from 'zod';
import { awakeningOf, maxLevelOf, WEAPON } from '../content/index.ts';
import { recentHitSchema } from './conjured.ts';
import { idIn, levelled, upTo, withRule } from './contentRules.ts';
import { parked } from './parked.ts';
import { count, few, flag, listOf, signed } from './values.ts';

const heldCardSchema = z.object({ id: idIn('passives'), level: few.min(1) });
export type HeldCard = z.infer<typeof heldCardSchema>;

const heldActiveSchema = withRule(
  levelled(
    heldCardSchema.extend({
      id: idIn('actives'),
      awakened: flag,
      /** Which of its awakenings. Read it with `awakeningOf`. */
      awakening: z.string().optional(),
      cooldownTicks: signed,
      /** How much longer a lasting effect, such as an orbit, is out. */
      activeTicks: count,
      /** For how long the hero has done what its kind rewards: stood still, or been on the ground. */
      chargeTicks: count,
      recentHits: listOf(recentHitSchema),
    }),
  ),
  {
    fault: ({ actives }, held) => {
      const active = actives.get(held.id);
      const isLost = held.awakened && !Object.hasOwn(active.awakenings, awakeningOf(active, held) ?? '');
      return isLost ? `"${held.id}" has no such awakening` : undefined;
    },
    standIn: (_, held) => ({ ...held, awakened: false }),
  },
);
export type HeldActive = z.infer<typeof heldActiveSchema>;

/** A plain card or a technique, which exist only in the deck. */
const deckCardSchema = z.object({ id: idIn('cards'), upgraded: flag });

/** Any card as it is dealt: a plain one, a technique, an active or an awakening. */
export const tableCardSchema = heldCardSchema.extend({
  id: idIn('cards', 'actives', 'awakenings'),
  upgraded: flag.optional(),
});
export type TableCard = z.infer<typeof tableCardSchema>;

export const buildSchema = z.object({
  weaponLevel: upTo((content) => maxLevelOf(content, WEAPON)),
  actives: listOf(heldActiveSchema),
  passives: listOf(levelled(heldCardSchema)),
  /** All of the deck but the actives. */
  deck: z.array(deckCardSchema),
  relics: listOf(idIn('relics')),
  potions: listOf(idIn('potions')),
  /** The named gear whose power is awake: it has been worn since the act began. */
  gear: listOf(idIn('gear')).default([]),
  vows: listOf(idIn('vows')).default([]),
  /** Those that the hero carried on setting out. */
  books: listOf(idIn('books')).optional(),
  parked,
});
export type Build = z.infer<typeof buildSchema>;
