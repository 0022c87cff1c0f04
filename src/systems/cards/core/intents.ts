import type { EnemyRule, Intent } from '../../../content/index.ts';
import type { Duel, Enemy } from '../../../entities/index.ts';
import { holds } from '../../conditions.ts';
import { isAlive } from '../../home/hero/index.ts';
import type { Core } from './core.ts';
import { attackHero } from './damage.ts';
import { createEnemy, enemyDefOf } from './enemies.ts';
import { factsOf } from './facts.ts';
import { gainBlock, livingEnemies } from './fighters.ts';
import { gainStatus } from './statuses.ts';
import type { Occasion } from './triggers.ts';

/** It fails where the duel is full, and at the bell. A newcomer waits for the next round to act. */
function summon(core: Core, duel: Duel, by: Enemy, monster: string): void {
  if (duel.kind === 'bell') return;
  const present = livingEnemies(duel);
  const spawned = present.length < core.content.rules.duel.maxEnemies && core.spawn(monster, duel);
  if (!spawned) return;
  duel.enemies.push(createEnemy(core, duel.kind, { ...spawned, monster, minion: true }, present));
  core.emit({ type: 'enemyJoined', id: spawned.id, by: by.id });
}

export function carryOut(core: Core, duel: Duel, enemy: Enemy, intent: Intent): void {
  const { value } = intent;
  core.emit({ type: 'enemyActed', id: enemy.id, intent: intent.kind });
  switch (intent.kind) {
    case 'Attack':
      for (let hit = 0; hit < (intent.times ?? 1) && enemy.hp > 0 && isAlive(core); hit++) {
        attackHero(core, duel, enemy, value);
      }
      break;
    case 'Defend':
      gainBlock(core, enemy, value);
      break;
    case 'Strengthen':
    case 'Weaken':
      gainStatus(core, intent.kind === 'Weaken' ? duel.hero : enemy, intent.status, value);
      break;
    case 'Summon':
      for (let head = 0; head < value; head++) summon(core, duel, enemy, intent.monster);
      break;
    default:
      intent satisfies never;
  }
}

/** An enemy's rule, unless it was for once only and has fired, or the bell called it. */
export function liveRuleOf({ content }: Pick<Core, 'content'>, enemy: Enemy): EnemyRule | undefined {
  if (enemy.called) return undefined;
  const { rule } = enemyDefOf(content, enemy);
  return rule?.on || enemy.ruleCount === 0 ? rule : undefined;
}

/** A rule with no moment of its own is tested on every call. */
export function followRules(core: Core, duel: Duel, occasion?: Occasion): void {
  if (!isAlive(core)) return;
  for (const enemy of livingEnemies(duel)) {
    const rule = liveRuleOf(core, enemy);
    if (!rule || (rule.on && rule.on !== occasion?.moment)) continue;
    if (!holds(rule.when, factsOf(core, occasion?.facts, enemy))) continue;
    if (++enemy.ruleCount % rule.every !== 0) continue;
    core.emit({ type: 'ruleFired', id: enemy.id });
    for (const intent of rule.intents) if (enemy.hp > 0) carryOut(core, duel, enemy, intent);
  }
}
