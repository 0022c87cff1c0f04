/** Binding, in the world: who is marked, and what a bound monster leaves. */
import { familiarOf } from '../../../content/index.ts';
import type { Duel, EventOf } from '../../../entities/index.ts';
import { shuffled } from '../../../rules/rng.ts';
import { perkOf } from '../../home/hero/index.ts';
import type { Play } from '../../sim.ts';
import { markEnemy } from '../core/index.ts';
import { WorldCore } from '../effects/index.ts';

/** At random among those that have a familiar, but first those whose familiar the deck lacks. */
export function markLineup(play: Play, duel: Duel): void {
  const { content, run } = play;
  const isHeld = (monster: string): boolean => run.build.deck.some(({ id }) => id === familiarOf(content, monster));
  const bindable = duel.enemies.filter(({ monster }) => familiarOf(content, monster));
  if (duel.kind === 'boss' || bindable.length === 0) return;
  const order = shuffled(run.rng.finds, bindable).sort((a, b) => Number(isHeld(a.monster)) - Number(isHeld(b.monster)));
  for (const enemy of order.slice(0, content.rules.binding.marks + perkOf(play, 'extraMarks'))) {
    markEnemy(new WorldCore(play), duel, enemy, perkOf(play, 'bindSpare'));
  }
}

/** The familiars of the bound follow the techniques. The prize grows by one card at most. */
export function withBound({ content }: Play, { enemies }: Duel, techniques: readonly string[]): string[] {
  const familiars = new Set(enemies.flatMap(({ bound, monster }) => (bound && familiarOf(content, monster)) || []));
  return [...techniques.slice(0, Math.max(0, techniques.length + 1 - familiars.size)), ...familiars];
}

export function noteBound({ world: { home } }: Play, { monster }: EventOf<'monsterBound'>): void {
  if (!home.bound.includes(monster)) home.bound.push(monster);
}
