/** All that an enemy can do, by its intent or by its rule. */

import type { Intent, IntentOf, RuleIntent } from '../../../content/index.ts';
import type { Duel, Enemy } from '../../../entities/index.ts';
import { isAlive } from '../../home/hero/index.ts';
import type { Core } from './core.ts';
import { attackHero, damageEnemy, damageHero } from './damage.ts';
import { createEnemy } from './enemies.ts';
import { gainBlock, livingEnemies } from './fighters.ts';
import { withEntry } from './records.ts';
import { enemiesAt } from './ruleOf.ts';
import { clearStatus, gainStatus } from './statuses.ts';
import { clog, discardDearest, steal } from './thefts.ts';
import { furyOf } from './traits.ts';

/** It fails where the duel is full, and at the bell. A newcomer waits for the next round to act. */
function summon(core: Core, duel: Duel, by: Enemy, monster: string): void {
  if (duel.kind === 'bell') return;
  const present = livingEnemies(duel);
  const spawned = present.length < core.content.rules.duel.maxEnemies && core.spawn(monster, duel);
  if (!spawned) return;
  duel.enemies.push(createEnemy(core, duel.kind, { ...spawned, monster, minion: true }, present));
  core.emit({ type: 'enemyJoined', id: spawned.id, by: by.id });
}

function attack(core: Core, duel: Duel, enemy: Enemy, { value, times = 1 }: IntentOf<'Attack'>): void {
  const amount = value + furyOf(core, duel, enemy);
  for (let hit = 0; hit < times && enemy.hp > 0 && isAlive(core); hit++) attackHero(core, duel, enemy, amount);
}

/** It loses its next action. */
export function stunEnemy(core: Core, enemy: Enemy): void {
  if (enemy.stunned) return;
  enemy.stunned = true;
  core.emit({ type: 'enemyStunned', id: enemy.id });
}

function heal(core: Core, enemy: Enemy, most: number): void {
  const amount = Math.min(most, enemy.maxHp - enemy.hp);
  enemy.hp += amount;
  if (amount > 0) core.emit({ type: 'enemyHealed', id: enemy.id, amount });
}

function harm(core: Core, duel: Duel, by: Enemy, { value: damage, to }: IntentOf<'Harm'>): void {
  const hit = { damage, source: 'attack', by };
  if (to === 'hero') damageHero(core, duel, by, hit);
  else for (const enemy of enemiesAt(duel, by, to)) damageEnemy(core, duel, enemy, hit);
}

function loseStatus(core: Core, duel: Duel, enemy: Enemy | null, status: string, most: number): number {
  const fighter = enemy ?? duel.hero;
  const held = fighter.statuses[status] ?? 0;
  const amount = Math.min(held, most);
  if (amount === 0) return 0;
  if (amount < held) fighter.statuses = withEntry(fighter.statuses, status, held - amount);
  else clearStatus(fighter, status);
  core.emit({ type: 'fighterStripped', target: enemy?.id ?? 'hero', what: status, amount });
  return amount;
}

function strip(core: Core, duel: Duel, by: Enemy, { value, status, keeps }: IntentOf<'Strip'>): void {
  const amount = status ? loseStatus(core, duel, null, status, value) : Math.min(duel.hero.block, value);
  if (amount === 0) return;
  if (!status) {
    duel.hero.block -= amount;
    core.emit({ type: 'fighterStripped', target: 'hero', what: 'block', amount });
  }
  if (!keeps || by.hp === 0) return;
  if (status) gainStatus(core, by, status, amount);
  else gainBlock(core, by, amount);
}

function drain(core: Core, duel: Duel, most: number): void {
  const amount = Math.min(duel.energy, most);
  duel.energy -= amount;
  if (amount > 0) core.emit({ type: 'fighterStripped', target: 'hero', what: 'energy', amount });
}

export function doIntent(core: Core, duel: Duel, enemy: Enemy, intent: Intent | RuleIntent): void {
  core.emit({ type: 'enemyActed', id: enemy.id, intent: intent.kind });
  const reached = (): Enemy[] => enemiesAt(duel, enemy, 'to' in intent && intent.to !== 'hero' ? intent.to : 'self');
  switch (intent.kind) {
    case 'Attack':
      attack(core, duel, enemy, intent);
      break;
    case 'Defend':
      for (const each of reached()) gainBlock(core, each, intent.value);
      break;
    case 'Strengthen':
      for (const each of reached()) gainStatus(core, each, intent.status, intent.value);
      break;
    case 'Weaken':
      gainStatus(core, duel.hero, intent.status, intent.value);
      break;
    case 'Summon':
      for (let head = 0; head < intent.value; head++) summon(core, duel, enemy, intent.monster);
      break;
    case 'Heal':
      for (const each of reached()) heal(core, each, intent.value);
      break;
    case 'Harm':
      harm(core, duel, enemy, intent);
      break;
    case 'Stun':
      for (const each of reached()) stunEnemy(core, each);
      break;
    case 'Shed':
      for (const each of reached()) loseStatus(core, duel, each, intent.status, Number.POSITIVE_INFINITY);
      break;
    case 'Strip':
      strip(core, duel, enemy, intent);
      break;
    case 'Drain':
      drain(core, duel, intent.value);
      break;
    case 'Steal':
      steal(core, duel, enemy, intent);
      break;
    case 'Discard':
      discardDearest(core, duel, enemy, intent);
      break;
    case 'Clog':
      clog(core, duel, enemy, intent);
      break;
    default:
      intent satisfies never;
  }
}
