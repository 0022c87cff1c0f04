/** A marked monster that a card finishes with little to spare is bound. */
import { type Content, familiarOf } from '../../../content/index.ts';
import type { Duel, Enemy } from '../../../entities/index.ts';
import type { Core } from './core.ts';

/** Marks it, or widens its mark, by so much HP more. Nothing is bound at the bell, nor a kind that has no familiar. */
export function markEnemy({ content, stats }: Core, duel: Duel, enemy: Enemy, extraSpare = 0): void {
  if (duel.kind === 'bell' || !familiarOf(content, enemy.monster)) return;
  enemy.spare = (enemy.spare ?? content.rules.binding.sparePerAct * stats.act) + extraSpare;
}

/** A status that dooms counts as one, and never leaves anything over. */
function isCard({ cards, actives, awakenings, statuses }: Content, source: string): boolean {
  if (statuses.has(source)) return statuses.get(source).duel.dooms;
  return cards.has(source) || actives.has(source) || awakenings.has(source);
}

/** For the hit that has just finished it, with that much damage left over. */
export function tryBinding(core: Core, enemy: Enemy, source: string, leftOver: number): void {
  if (enemy.spare === null || leftOver > enemy.spare || !isCard(core.content, source)) return;
  enemy.bound = true;
  core.emit({ type: 'monsterBound', id: enemy.id, monster: enemy.monster });
}
