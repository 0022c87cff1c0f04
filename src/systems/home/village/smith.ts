import type { Content, Slot } from '../../../content/index.ts';
import type { CommandOf, Hero, Refusal } from '../../../entities/index.ts';
import { chance } from '../../../rules/rng.ts';
import { enchantChance, haggled } from '../../../rules/trade.ts';
import { emit, type Stage } from '../../sim.ts';

export interface EnchantQuote {
  step: number;
  credits: number;
  chance: number;
}

/** The next step for what is worn in a slot; null unless it is a weapon, a shield or armour. */
export function quoteFor({ items, village }: Content, hero: Hero, slot: Slot): EnchantQuote | null {
  const gear = hero.equipment[slot];
  const kind = gear && items.get(gear.item).kind;
  if (!gear || (slot !== 'mainHand' && kind !== 'armor' && kind !== 'shield')) return null;
  const { enchanting, percentPerChaModifier } = village;
  const step = gear.enchant + 1;
  return {
    step,
    credits: haggled(enchanting.creditsPerStep * step, hero.attributes.cha, percentPerChaModifier, 'paid'),
    chance: enchantChance(step, enchanting.certainTo[slot === 'mainHand' ? 'weapon' : 'armor'], enchanting),
  };
}

/** A failure costs only the credits. */
export function enchant(stage: Stage, { slot }: CommandOf<'enchant'>): Refusal | null {
  const { content, hero } = stage;
  const { home } = stage.world;
  const [gear, quote] = [hero.equipment[slot], quoteFor(content, hero, slot)];
  if (!gear || !quote) return 'cannotEnchant';
  if (quote.credits > home.bank) return 'notEnoughCredits';
  home.bank -= quote.credits;
  const success = quote.chance === 1 || chance(home.rng.smith, quote.chance);
  if (success) gear.enchant = quote.step;
  emit(stage, 'enchantTried', { item: gear.item, step: quote.step, success, credits: quote.credits });
  return null;
}
