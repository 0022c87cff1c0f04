import type { Content } from '../../../content/index.ts';
import { type EventOf, noteFound } from '../../../entities/index.ts';
import { pick } from '../../../rules/rng.ts';
import { emit, type Play } from '../../sim.ts';
import { isUnlocked, slotsOf } from './build.ts';

export function gainGold(play: Play, amount: number): void {
  play.run.gold += amount;
  emit(play, 'goldGained', { amount });
}

/** What a passive or a relic adds as a duel is won is part of the prize. */
export function countInReward({ run: { reward } }: Play, { amount }: EventOf<'goldGained'>): void {
  if (reward) reward.gold += amount;
}

export function noteLostPotion({ run: { reward } }: Play): void {
  if (reward) reward.isPotionLost = true;
}

export function techniquesIn({ cards }: Content): string[] {
  return cards.ids().filter((id) => cards.get(id).reward);
}

export function unlockedTechniques(play: Play): string[] {
  return techniquesIn(play.content).filter((id) => isUnlocked(play, id));
}

export function gainTechnique(play: Play, card = pick(play.run.rng.finds, unlockedTechniques(play))): void {
  play.run.build.deck.push({ id: card, upgraded: false });
  noteFound(play.world, card);
  emit(play, 'techniqueGained', { card });
}

export function hasRoomForPotion(play: Play): boolean {
  return play.run.build.potions.length < slotsOf(play).potions;
}

/** That potion or a random one. Returns it; null if there is no room. */
export function gainPotion(play: Play, wanted?: string): string | null {
  if (!hasRoomForPotion(play)) {
    emit(play, 'potionLost', {});
    return null;
  }
  const potion = wanted ?? pick(play.run.rng.finds, play.content.potions.ids());
  play.run.build.potions.push(potion);
  noteFound(play.world, potion);
  emit(play, 'potionGained', { potion });
  return potion;
}
