import type { Content } from '../../../content/index.ts';
import type { Fighter, Statuses } from '../../../entities/index.ts';
import type { Core } from './core.ts';
import { actorOf } from './fighters.ts';
import { withEntry, withoutEntry } from './records.ts';

/** Multiplying a status or block over and over stops here, well short of numbers that cannot be saved. */
export const MOST_STACKS = 1e12;

export function clearStatus(fighter: Fighter, status: string): void {
  fighter.statuses = withoutEntry(fighter.statuses, status);
  fighter.givers = withoutEntry(fighter.givers, status);
}

/** `giver` is the hero's card, relic or potion, if it was one. */
export function gainStatus(core: Core, fighter: Fighter, status: string, most: number, giver?: string): void {
  const held = fighter.statuses[status] ?? 0;
  const amount = Math.min(most, MOST_STACKS - held);
  if (amount <= 0) return;
  const { ends } = core.content.statuses.get(status);
  if (ends) clearStatus(fighter, ends);
  fighter.statuses = withEntry(fighter.statuses, status, held + amount);
  if (giver) {
    const shares = fighter.givers[status] ?? {};
    fighter.givers = withEntry(fighter.givers, status, withEntry(shares, giver, (shares[giver] ?? 0) + amount));
  }
  core.emit({ type: 'statusGained', target: actorOf(fighter), status, amount });
}

/** As their bearer's turn ends. */
export function decayStatuses({ content }: Core, fighter: Fighter): void {
  const [statuses, givers]: [Record<string, number>, Record<string, Record<string, number>>] = [{}, {}];
  for (const status in fighter.statuses) {
    const left = (fighter.statuses[status] ?? 0) - content.statuses.get(status).duel.decay;
    const shares = fighter.givers[status];
    if (left > 0) statuses[status] = left;
    if (left > 0 && shares) givers[status] = shares;
  }
  fighter.statuses = statuses;
  fighter.givers = givers;
}

/** What one hit of an attack comes to, before block. */
export function attackDamage({ statuses }: Content, amount: number, attacker: Statuses, victim: Statuses): number {
  let [bonus, multiplier] = [0, 1];
  for (const status in attacker) {
    const { attackBonus, dealtMultiplier } = statuses.get(status).duel;
    bonus += attackBonus * (attacker[status] ?? 0);
    multiplier *= dealtMultiplier;
  }
  for (const status in victim) multiplier *= statuses.get(status).duel.takenMultiplier;
  return Math.floor((amount + bonus) * multiplier);
}
