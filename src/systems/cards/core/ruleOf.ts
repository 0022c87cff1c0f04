/** Which rule an enemy has, and whom it reaches. */
import {
  type Content,
  type EnemyRule,
  type EnemyTrait,
  enemyDefOf,
  type RuleIntent,
  type RuleTarget,
} from '../../../content/index.ts';
import type { Duel, Enemy } from '../../../entities/index.ts';
import { growth } from '../../../rules/duelMath.ts';
import { minBy } from '../../../rules/geometry.ts';

/** Stacks, cards, turns and percentages are counted, not multiplied. */
const MEASURED: readonly string[] = ['Attack', 'Defend', 'Heal', 'Harm', 'Strip', 'armour', 'cap', 'fury'];

function grownRule(rule: EnemyRule, scale: number): EnemyRule {
  const grown = <Part extends RuleIntent | EnemyTrait>(parts: readonly Part[]): Part[] =>
    parts.map((part) =>
      'value' in part && MEASURED.includes(part.kind) ? { ...part, value: Math.round(part.value * scale) } : part,
    );
  return {
    ...rule,
    traits: grown(rule.traits),
    intents: grown(rule.intents),
    also: rule.also.map((clause) => ({ ...clause, intents: grown(clause.intents) })),
  };
}

/** Searches ask all the time, so each is worked out once. */
function ruleInAct(content: Content, rule: EnemyRule, act: number): EnemyRule {
  if (!rule.grows) return rule;
  const known = content.memo.recall('enemy rules', () => new Map<EnemyRule, EnemyRule[]>());
  const byAct = known.get(rule) ?? [];
  if (byAct.length === 0) known.set(rule, byAct);
  byAct[act] ??= grownRule(rule, growth(act, content.rules.duel.growthPerAct));
  return byAct[act];
}

/** With its numbers in this act. None if it sleeps at the bell, or was for once only and has fired. */
export function liveRuleOf(
  { content, stats }: { content: Content; stats: { act: number } },
  enemy: Enemy,
): EnemyRule | undefined {
  const { rule } = enemyDefOf(content, enemy.monster);
  if (!rule || (enemy.called && !rule.atBell)) return undefined;
  const isSpent = !rule.on && enemy.ruleCount > 0 && rule.traits.length + rule.also.length === 0;
  return isSpent ? undefined : ruleInAct(content, rule, stats.act);
}

/** The row closes over the fallen. The summoned stand wherever there is room, so they are no part of it. */
function neighboursOf({ enemies }: Duel, owner: Enemy): Enemy[] {
  if (owner.minion) return [];
  const row = enemies.filter((enemy) => enemy === owner || (enemy.hp > 0 && !enemy.minion));
  const place = row.indexOf(owner);
  return row.filter((_, index) => Math.abs(index - place) === 1);
}

/** The living enemies that a rule of that one reaches. It may itself have fallen. */
export function enemiesAt(duel: Duel, owner: Enemy, to: RuleTarget): Enemy[] {
  if (to === 'self') return owner.hp > 0 ? [owner] : [];
  if (to === 'neighbours') return neighboursOf(duel, owner);
  const others = duel.enemies.filter((enemy) => enemy.hp > 0 && (to === 'all' || enemy !== owner));
  if (to === 'summoned') return others.filter(({ minion }) => minion);
  if (to === 'all' || to === 'allies') return others;
  const one = minBy(others, ({ hp, maxHp }) => (to === 'weakest' ? hp : -maxHp));
  return one ? [one] : [];
}
