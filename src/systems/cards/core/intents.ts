import type { Intent } from '../../../content/index.ts';
import type { Duel, Enemy } from '../../../entities/index.ts';
import type { Core } from './core.ts';
import { doIntent } from './doIntent.ts';
import { followRule } from './rules.ts';

/** An enemy's action in its own turn, and what its rule makes of it. */
export function carryOut(core: Core, duel: Duel, enemy: Enemy, intent: Intent): void {
  if (enemy.stunned) {
    enemy.stunned = false;
    core.emit({ type: 'actionLost', id: enemy.id });
    return;
  }
  const { spirit } = core.hero;
  doIntent(core, duel, enemy, intent);
  if (intent.kind === 'Attack') followRule(core, duel, enemy, core.hero.spirit < spirit ? 'wounds' : 'blocked');
  followRule(core, duel, enemy, 'acted');
}
