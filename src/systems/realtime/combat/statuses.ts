import type { Content } from '../../../content/index.ts';
import type { Monster } from '../../../entities/index.ts';
import { ticks } from '../../../rules/units.ts';

/** By its real-time face. Giving it again starts its time afresh. */
export function giveStatus({ statuses }: Content, monster: Monster, id: string): void {
  const { fight } = statuses.get(id);
  if (!fight) return;
  const held = monster.statuses.find((status) => status.id === id);
  if (held) held.ticksLeft = ticks(fight.durationMs);
  else monster.statuses.push({ id, ticksLeft: ticks(fight.durationMs) });
}

/** One tick. */
export function wearOffStatuses(monster: Monster): void {
  if (monster.statuses.length > 0) monster.statuses = monster.statuses.filter((status) => --status.ticksLeft > 0);
}

export function canHeal({ statuses }: Content, monster: Monster): boolean {
  return !monster.statuses.some(({ id }) => statuses.get(id).fight?.stopsHealing);
}
