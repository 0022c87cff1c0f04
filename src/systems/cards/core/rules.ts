/** When enemies' rules fire. */

import type { EnemyRule, Moment, RuleIntent, RuleMoment } from '../../../content/index.ts';
import type { Duel, Enemy, UntimedEvent } from '../../../entities/index.ts';
import { type Facts, holds } from '../../conditions.ts';
import { isAlive } from '../../home/hero/index.ts';
import type { Core } from './core.ts';
import { doIntent } from './doIntent.ts';
import { factsOf } from './facts.ts';
import { enemyOf, livingEnemies, livingEnemy } from './fighters.ts';
import { enemiesAt, liveRuleOf } from './ruleOf.ts';
import { returnStolen } from './thefts.ts';
import { isHit } from './traits.ts';

/** In one turn. A rule that answers hits and a trigger that answers the rule could otherwise go on for ever. */
const MOST_HITS_ANSWERED = 200;

/** A rule does not flash and sound for nothing. The summoned summon no more, or a duel might never end. */
function wouldAct(duel: Duel, enemy: Enemy, intent: RuleIntent): boolean {
  if (intent.kind === 'Summon') return !enemy.minion;
  if (intent.kind === 'Steal') return enemy.stolen.length < intent.most;
  if (!('to' in intent) || intent.to === 'hero') return true;
  return enemiesAt(duel, enemy, intent.to).some(({ hp, maxHp }) => intent.kind !== 'Heal' || hp < maxHp);
}

function fire(core: Core, duel: Duel, enemy: Enemy, intents: readonly RuleIntent[]): void {
  const due = intents.filter((intent) => wouldAct(duel, enemy, intent));
  const hasFallen = enemy.hp === 0;
  if (due.length > 0) core.emit({ type: 'ruleFired', id: enemy.id });
  for (const intent of due) {
    if ((hasFallen || enemy.hp > 0) && duel.phase !== 'won' && isAlive(core)) doIntent(core, duel, enemy, intent);
  }
}

function isMet(core: Core, enemy: Enemy, { when }: Pick<EnemyRule, 'when'>, facts?: Facts): boolean {
  return when.length === 0 || holds(when, factsOf(core, facts, enemy));
}

/** Lets one enemy's rule answer a moment. A rule with no moment of its own is tested on every call. */
export function followRule(core: Core, duel: Duel, enemy: Enemy, moment?: Moment | RuleMoment, facts?: Facts): void {
  const rule = liveRuleOf(core, enemy);
  if (!rule || duel.phase === 'won' || !isAlive(core) || (enemy.hp === 0) !== (moment === 'banished')) return;
  const isNow = rule.on ? rule.on === moment : rule.intents.length > 0 && enemy.ruleCount === 0 && enemy.hp > 0;
  if (isNow && isMet(core, enemy, rule, facts) && ++enemy.ruleCount % rule.every === 0) {
    fire(core, duel, enemy, rule.intents);
  }
  for (const clause of rule.also) {
    if (clause.on === moment && isMet(core, enemy, clause, facts)) fire(core, duel, enemy, clause.intents);
  }
}

/** For the moments that come to all. */
export function followRules(core: Core, duel: Duel, occasion?: { moment: Moment; facts?: Facts }): void {
  for (const enemy of livingEnemies(duel)) followRule(core, duel, enemy, occasion?.moment, occasion?.facts);
}

/** For the moments that come to one enemy. Those of its own action are in `carryOut`. */
export function followOwnRules(core: Core, duel: Duel, event: UntimedEvent): void {
  switch (event.type) {
    case 'turnStarted':
      for (const enemy of duel.enemies) {
        enemy.hitsTaken = 0;
        if (liveRuleOf(core, enemy)?.perTurn) enemy.ruleCount = 0;
      }
      break;
    case 'turnEnded':
      for (const enemy of livingEnemies(duel)) if (enemy.hitsTaken === 0) followRule(core, duel, enemy, 'spared');
      break;
    case 'cardPlayed':
      if (event.cardType !== 'Attack') break;
      for (const enemy of livingEnemies(duel)) {
        followRule(core, duel, enemy, enemy.id === event.target ? 'attacked' : 'allyAttacked');
      }
      break;
    case 'duelHit': {
      const enemy = event.by === 'hero' && event.target !== 'hero' && livingEnemy(duel, event.target);
      if (!enemy || !isHit(core, event.source) || enemy.hitsTaken > MOST_HITS_ANSWERED) break;
      followRule(core, duel, enemy, 'hit');
      if (event.blocked > 0 && event.damage > 0) followRule(core, duel, enemy, 'blockBroken');
      break;
    }
    case 'enemyBanished': {
      const enemy = enemyOf(duel, event.id);
      if (!enemy) break;
      if (enemy.stolen.length > 0) returnStolen(core, duel, enemy);
      followRule(core, duel, enemy, 'banished');
    }
  }
}
