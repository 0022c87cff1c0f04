import { z } from 'zod';
import { ATTRIBUTES } from '../../rules/attributes.ts';
import { count, dice, id, nonNegative, positive, share, total, whole } from './common.ts';

export const SLOTS = ['mainHand', 'offHand', 'head', 'chest', 'hands', 'legs', 'boots', 'back', 'ring'] as const;
export type Slot = (typeof SLOTS)[number];

const WEAPON_KINDS = ['sword', 'dagger', 'mace', 'axe', 'staff', 'bow'] as const;
const WORN_KINDS = ['shield', 'torch', 'armor', 'jewel'] as const;
const CARRIED_KINDS = ['ammo', 'food', 'drink', 'scroll', 'talisman'] as const;
export const itemKindSchema = z.enum([...WEAPON_KINDS, ...WORN_KINDS, ...CARRIED_KINDS]);
export type ItemKind = z.infer<typeof itemKindSchema>;

/** A row of the item sheet. What has a slot is worn; all else stacks in the bag. */
export const itemRowSchema = z.strictObject({
  id,
  kind: itemKindSchema,
  slot: z.enum(SLOTS).optional(),
  damageRoll: dice.optional(),
  guard: whole.default(0),
  hit: z.int().default(0),
  spirit: whole.default(0),
  mana: whole.default(0),
  /** How much wider it makes the hero's light, as a share. */
  light: nonNegative.default(0),
  strength: whole.default(0),
  hands: count.max(2).default(1),
  range: positive.optional(),
  rangedAbility: z.enum(ATTRIBUTES).optional(),
  ammoKind: id.optional(),
  satiation: whole.default(0),
  debuff: id.optional(),
  debuffChance: share.default(1),
  reviveHpPercent: count.max(100).optional(),
  price: total.default(0),
  soldAt: z.enum(['shop', 'inn']).optional(),
  sellable: z.boolean().default(true),
  dropChance: share.default(0),
  /** The least level of a monster that drops it. */
  dropLevel: count.default(1),
  /** Only these drop it, and only for a hero who has none. An elite's or a boss's chance is for the duel won. */
  droppedBy: z.enum(['elite', 'boss', 'wilds']).optional(),
});

export type ItemDef = z.infer<typeof itemRowSchema>;

/** Why a row's cells do not fit together: the column, and the cause. */
export function* misfitsOf(item: ItemDef): Generator<[column: string, cause: string]> {
  const isWeapon = WEAPON_KINDS.some((kind) => kind === item.kind);
  const isCarried = CARRIED_KINDS.some((kind) => kind === item.kind);
  if (isWeapon !== (item.slot === 'mainHand')) yield ['slot', 'weapons, and only weapons, go in mainHand'];
  else if (isCarried && item.slot) yield ['slot', `${item.kind} stacks in the bag, so it cannot have a slot`];
  else if (!isCarried && !item.slot) yield ['slot', `${item.kind} needs a slot`];
  if ((isWeapon || item.kind === 'ammo') && !item.damageRoll) yield ['damageRoll', `${item.kind} needs dice`];
  if (item.kind === 'ammo' && !item.ammoKind) yield ['ammoKind', 'ammo needs the name that its weapons use'];
  if (isWeapon && item.ammoKind && !item.range) yield ['range', 'a weapon that shoots needs a range'];
  if (item.kind === 'talisman' && !item.reviveHpPercent) yield ['reviveHpPercent', 'a talisman needs a percentage'];
  if (item.droppedBy && item.dropChance === 0) yield ['dropChance', 'what is dropped needs a chance'];
  if (item.soldAt && item.price === 0) yield ['price', 'what is for sale needs a price'];
}
