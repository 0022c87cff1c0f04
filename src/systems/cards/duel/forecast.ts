/** What a move in a duel would do. It is made by the real rules on a copy of the duel, so the two cannot disagree. */
import type { Fighter, Statuses, UntimedEvent } from '../../../entities/index.ts';
import type { Play } from '../../sim.ts';
import { type GroupResult, resultsOf } from '../bell/index.ts';
import { DuelCopy, type Move } from '../core/index.ts';
import { WorldCore, whyNotDrink } from '../effects/index.ts';

interface Change {
  /** Negative for block that is spent. */
  block: number;
  /** What each status gains. */
  statuses: Statuses;
}

export interface Preview {
  /** Those that it changes. */
  enemies: (Change & { id: number; hpLost: number; dies: boolean; binds: boolean; stuns: boolean })[];
  hero: Change & { spirit: number; energy: number; drawn: number };
  /** Any beyond those that lie open are not known, and are counted as middling. */
  diceTaken: number;
}

/** What the dead lose is not told. */
function changeOf(before: Fighter, after: Fighter & { hp?: number }): Change {
  const named = Object.keys(after.hp === 0 ? {} : { ...before.statuses, ...after.statuses });
  const gains = named.map((status) => [status, (after.statuses[status] ?? 0) - (before.statuses[status] ?? 0)]);
  return { block: after.block - before.block, statuses: Object.fromEntries(gains.filter(([, gain]) => gain !== 0)) };
}

function total({ events }: DuelCopy, amountOf: (event: UntimedEvent) => number | false): number {
  return events.reduce((sum, event) => sum + (amountOf(event) || 0), 0);
}

/** Whether it was made. */
function tryMove(play: Play, copy: DuelCopy, move: Move): boolean {
  return !(move.type === 'drinkPotion' && whyNotDrink(play, move.index)) && !copy.play(move);
}

/** null if it would be refused. */
export function previewOf(play: Play, move: Move): Preview | null {
  const before = play.run.duel;
  if (!before) return null;
  const copy = new DuelCopy(play.content, new WorldCore(play));
  if (!tryMove(play, copy, move)) return null;
  const enemies = before.enemies.flatMap((was, index) => {
    const now = copy.duel.enemies[index] ?? was;
    const fate = { dies: now.hp === 0, binds: now.bound && !was.bound, stuns: now.stunned && !was.stunned };
    const change = { id: was.id, hpLost: was.hp - now.hp, ...fate, ...changeOf(was, now) };
    return change.hpLost !== 0 || fate.stuns || change.block !== 0 || Object.keys(change.statuses).length > 0
      ? change
      : [];
  });
  const hero = {
    ...changeOf(before.hero, copy.duel.hero),
    spirit: copy.hero.spirit - play.hero.spirit,
    energy: total(copy, (event) => event.type === 'energyGained' && event.amount),
    drawn: total(copy, (event) => event.type === 'cardsDrawn' && event.count),
  };
  return { enemies, hero, diceTaken: copy.diceCast };
}

/** The round played out, as if the turn ended now or just after that move, and the hero lived through it. */
function restOfRound(play: Play, first?: Move): DuelCopy {
  const moved = new DuelCopy(play.content, new WorldCore(play));
  if (first) tryMove(play, moved, first);
  const copy = new DuelCopy(play.content, moved);
  copy.survivesAll = copy.hero.spirit > 0;
  copy.finishRound();
  return copy;
}

/** The Spirit that the rest of this round would take if the turn ended now, or just after that move. */
export function spiritAtRisk(play: Play, first?: Move): number {
  return play.run.duel ? total(restOfRound(play, first), (event) => event.type === 'spiritHurt' && event.damage) : 0;
}

/** What the pack would feel if the bell's turn ended now, or just after that move. */
export function bellOutlookOf(play: Play, first?: Move): GroupResult[] {
  return play.run.duel?.kind === 'bell' ? resultsOf(play, restOfRound(play, first).duel) : [];
}
