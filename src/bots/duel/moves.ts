/** What the hero can do on a table in the mind, and the table after it. */
import type { CardFace, Effect, EnemyRule, Moment } from '../../content/index.ts';
import { canAfford, type Figure, type SeenCard, type SeenEnemy, type SeenPotion, seeTrigger } from './seen.ts';
import { applyEffects, burn, carryOut, clearTheDead, copyOf, reachMoment, type Table } from './table.ts';

export type Move = { card: SeenCard; target: number } | { potion: SeenPotion; target: number };

const PLAYED: Record<CardFace['type'], readonly Moment[]> = {
  Attack: ['cardPlayed', 'attackPlayed'],
  Skill: ['cardPlayed', 'skillPlayed'],
  Power: ['cardPlayed'],
};

function isAimed(effect: Effect): boolean {
  if (effect.kind === 'later') return effect.effects.some(isAimed);
  return effect.kind === 'multiply' || ('to' in effect && (effect.to === 'target' || effect.to === 'others'));
}

function targetsFor({ enemies, targetId }: Table, effects: readonly Effect[]): number[] {
  const ids = enemies.map(({ id }) => id);
  if (effects.some(isAimed)) return ids;
  return ids.includes(targetId) ? [targetId] : ids.slice(0, 1);
}

/** Of copies of a card, only the first is tried. */
export function movesOn(table: Table): Move[] {
  const moves: Move[] = [];
  if (table.hero.hp <= 0) return moves;
  for (const card of table.hand) {
    if (!canAfford(table, card) || table.hand.find(({ name }) => name === card.name) !== card) continue;
    for (const target of targetsFor(table, card.face.effects)) moves.push({ card, target });
  }
  for (const potion of table.potions) {
    for (const target of targetsFor(table, potion.effects)) moves.push({ potion, target });
  }
  return moves;
}

function isRuleMet({ hp, maxHp, ruleCount }: SeenEnemy, { on }: EnemyRule, moments: readonly Moment[]): boolean {
  return on === 'halfHp' ? ruleCount === 0 && hp <= maxHp / 2 : moments.includes(on);
}

function followRules(table: Table, moments: readonly Moment[]): void {
  for (const enemy of table.enemies) {
    const { rule } = enemy;
    if (!rule || !isRuleMet(enemy, rule, moments) || ++enemy.ruleCount % rule.every !== 0) continue;
    for (const intent of rule.intents) carryOut(table, enemy, intent);
  }
  clearTheDead(table);
}

function playCard(table: Table, card: SeenCard, target: number): void {
  const { cost, mana, type, effects, triggers, exhaust } = card.face;
  table.energy -= cost;
  table.mana -= mana;
  table.cardsPlayed += 1;
  table.targetId = target;
  table.hand = table.hand.filter((other) => other !== card);
  applyEffects(table, effects, target, type === 'Attack');
  const comesBack = card.returnsLeft > 0 && !exhaust && triggers.length === 0;
  if (comesBack) table.hand = [...table.hand, { ...card, returnsLeft: card.returnsLeft - 1 }];
  followRules(table, PLAYED[type]);
  for (const moment of PLAYED[type]) reachMoment(table, moment);
  if (triggers.length === 0) return;
  table.triggers = [...table.triggers, ...triggers.map((trigger) => seeTrigger(trigger, 0))];
}

function drink(table: Table, potion: SeenPotion, target: number): void {
  table.potions = table.potions
    .filter((other) => other !== potion)
    .map((other) => (other.index > potion.index ? { ...other, index: other.index - 1 } : other));
  applyEffects(table, potion.effects, target);
  followRules(table, []);
}

export function afterMove(before: Table, move: Move): Table {
  const table = copyOf(before);
  if ('card' in move) playCard(table, move.card, move.target);
  else drink(table, move.potion, move.target);
  return table;
}

function wearOff(figure: Figure): void {
  figure.vulnerable = Math.max(0, figure.vulnerable - 1);
  figure.daunted = Math.max(0, figure.daunted - 1);
}

/** The table once the enemies have acted and what was waiting has come. */
export function afterRound(before: Table): Table {
  if (before.enemies.length === 0 || before.hero.hp <= 0) return before;
  const table = copyOf(before);
  const { hero } = table;
  burn(hero);
  wearOff(hero);
  for (const enemy of table.enemies) enemy.block = 0;
  const isUnguarded = hero.block === 0;
  reachMoment(table, 'turnEnd');
  if (isUnguarded) reachMoment(table, 'turnEndUnguarded');
  for (const enemy of table.enemies) {
    if (table.enemies.length === 0 || hero.hp <= 0) return table;
    burn(enemy);
    if (enemy.hp > 0) carryOut(table, enemy, enemy.intent);
    wearOff(enemy);
    clearTheDead(table);
  }
  hero.block = 0;
  for (const { effects, target } of table.pending) applyEffects(table, effects, target);
  return table;
}
