import type { Content } from '../../../content/index.ts';
import { type EventOf, noteFound } from '../../../entities/index.ts';
import { pick } from '../../../rules/rng.ts';
import { perkOf } from '../../home/hero/index.ts';
import { emit, type Play } from '../../sim.ts';
import { withHearts } from './build.ts';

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

export function gainTechnique(play: Play, card = pick(play.run.rng.finds, techniquesIn(play.content))): void {
  play.run.build.deck.push({ id: card, upgraded: false });
  noteFound(play.world, card);
  emit(play, 'techniqueGained', { card });
}

export function relicsLeft({ content, run }: Play): string[] {
  return content.relics.ids().filter((id) => !run.build.relics.includes(id));
}

/** That relic or a random one. Returns it; null if it is held already, or all are. */
export function gainRelic(play: Play, wanted?: string): string | null {
  const left = relicsLeft(play).filter((id) => id === (wanted ?? id));
  if (left.length === 0) return null;
  const relic = pick(play.run.rng.finds, left);
  withHearts(play, () => play.run.build.relics.push(relic));
  noteFound(play.world, relic);
  emit(play, 'relicGained', { relic });
  return relic;
}

export function potionSlots(play: Play): number {
  return play.content.rules.growth.slots.potions + perkOf(play, 'potionSlots');
}

export function hasRoomForPotion(play: Play): boolean {
  return play.run.build.potions.length < potionSlots(play);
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
