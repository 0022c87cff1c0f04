import type { Enemy } from '../../../entities/index.ts';
import type { Core } from './core.ts';
import { stunEnemy } from './doIntent.ts';
import { withEntry } from './records.ts';
import { clearStatus } from './statuses.ts';

/** Enough of a status that freezes is traded for a lost action. The called keep theirs, which go on to freeze the pack. */
export function freezeIfDue(core: Core, enemy: Enemy): void {
  const { bosses, rules, statuses } = core.content;
  for (const status in enemy.statuses) {
    const needed =
      statuses.get(status).duel.freezesAt * (bosses.has(enemy.monster) ? rules.duel.bossFreezeMultiplier : 1);
    const left = (enemy.statuses[status] ?? 0) - needed;
    if (needed === 0 || left < 0 || enemy.stunned) continue;
    stunEnemy(core, enemy);
    if (enemy.called) continue;
    if (left > 0) enemy.statuses = withEntry(enemy.statuses, status, left);
    else clearStatus(enemy, status);
  }
}
