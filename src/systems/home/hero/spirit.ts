import type { Cause, Hero, UntimedEvent } from '../../../entities/index.ts';

/** As little as the rules of Spirit need, so that they also serve a duel with no world round it. */
export interface SpiritOwner {
  readonly hero: Pick<Hero, 'spirit' | 'mana'>;
  emit(event: UntimedEvent): void;
}

/** A mana shield pays its share of the blow first. */
export function drainSpirit(owner: SpiritOwner, blow: number, manaShieldPercent: number, cause: Cause): void {
  const { hero } = owner;
  const paid = Math.min(hero.mana, Math.floor((blow * manaShieldPercent) / 100));
  hero.mana -= paid;
  if (paid > 0) owner.emit({ type: 'manaSpent', amount: paid });
  hero.spirit = Math.max(0, hero.spirit - (blow - paid));
  owner.emit({ type: 'spiritHurt', damage: blow - paid, left: hero.spirit, cause });
  if (hero.spirit === 0) owner.emit({ type: 'heroDied', cause });
}

export function restoreSpirit(owner: SpiritOwner, most: number, maxSpirit: number): void {
  const { hero } = owner;
  const amount = Math.min(most, maxSpirit - hero.spirit);
  if (amount <= 0) return;
  hero.spirit += amount;
  owner.emit({ type: 'spiritHealed', amount, left: hero.spirit });
}
