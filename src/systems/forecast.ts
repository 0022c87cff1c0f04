/** What a choice in a duel would do. It is made for real in a copy of the world, so a forecast cannot disagree with the result. */
import { STATUSES } from '../content/index.ts';
import type { Command, Fighter, GameEvent, Statuses } from '../entities/index.ts';
import { perform } from './commands.ts';
import { createCaches, type Play, playOf } from './sim.ts';

interface Change {
  /** Negative for block that is spent. */
  block: number;
  /** What each status gains. */
  statuses: Statuses;
}

export interface Preview {
  /** Those that it changes. */
  enemies: (Change & { id: number; hpLost: number; dies: boolean })[];
  hero: Change & { spirit: number; energy: number; drawn: number };
}

export function copyOf({ content, world, place }: Play): Play {
  const { map, ...changing } = place;
  const copy = structuredClone({ ...world, place: changing });
  const play = playOf({
    content,
    world: { ...copy, place: { ...copy.place, map } },
    caches: createCaches(),
    events: [],
  });
  if (!play) throw new Error('The copy has no run');
  return play;
}

function changeOf(before: Fighter, after: Fighter): Change {
  const gains = STATUSES.map((status) => [status, (after.statuses[status] ?? 0) - (before.statuses[status] ?? 0)]);
  return { block: after.block - before.block, statuses: Object.fromEntries(gains.filter(([, gain]) => gain !== 0)) };
}

function total(events: readonly GameEvent[], amountOf: (event: GameEvent) => number | false): number {
  return events.reduce((sum, event) => sum + (amountOf(event) || 0), 0);
}

/** null if it would be refused. */
export function tryCommand(play: Play, command: Command): Preview | null {
  const copy = copyOf(play);
  const events = perform(copy, command);
  const [before, after] = [play.run.duel, copy.run.duel];
  if (!before || !after || events.some(({ type }) => type === 'commandRefused')) return null;
  const enemies = before.enemies.flatMap((was, index) => {
    const now = after.enemies[index] ?? was;
    const change = { id: was.id, hpLost: was.hp - now.hp, dies: now.hp === 0, ...changeOf(was, now) };
    return change.hpLost > 0 || change.block !== 0 || Object.keys(change.statuses).length > 0 ? change : [];
  });
  const hero = {
    ...changeOf(before.hero, after.hero),
    spirit: copy.hero.spirit - play.hero.spirit,
    energy: total(events, (event) => event.type === 'energyGained' && event.amount),
    drawn: total(events, (event) => event.type === 'cardsDrawn' && event.count),
  };
  return { enemies, hero };
}

/** The Spirit that the rest of this round would take if the turn ended now, or just after that command. */
export function spiritAtRisk(play: Play, first?: Command): number {
  const phase = play.run.duel?.phase;
  if (phase !== 'hero' && phase !== 'enemies') return 0;
  const copy = copyOf(play);
  if (first) perform(copy, first);
  // So that a death does not cut the count short.
  copy.hero.spirit = Number.MAX_SAFE_INTEGER;
  const events = [...perform(copy, { type: 'endTurn' }), ...perform(copy, { type: 'hurry' })];
  return total(events, (event) => event.type === 'spiritHurt' && event.damage);
}
