/** A duel as it is played in the mind, from what is printed. What would be drawn or summoned is only counted. */
import type { Content, Effect, EffectOf, Intent, Moment } from '../../content/index.ts';
import { absorb, blowOf } from '../../rules/duelMath.ts';
import type { Appraiser } from '../worth.ts';
import { type Figure, type SeenDuel, type SeenEnemy, seeCard, seeTrigger } from './seen.ts';

export interface Table extends Omit<SeenDuel, 'kind' | 'isBeltFull'> {
  content: Content;
  appraiser: Appraiser;
  /** The cards drawn, whose faces it cannot know. */
  drawn: number;
  /** The worth of what has been gained or spent off the table. */
  gain: number;
}

function copyOfHero({ hp, block, daunted, vulnerable, strength, burn, thorns }: Figure): Figure {
  return { hp, block, daunted, vulnerable, strength, burn, thorns };
}

function copyOfEnemy(enemy: SeenEnemy): SeenEnemy {
  const { hp, block, daunted, vulnerable, strength, burn, thorns, id, maxHp, minion, intent, rule, ruleCount } = enemy;
  return { hp, block, daunted, vulnerable, strength, burn, thorns, id, maxHp, minion, intent, rule, ruleCount };
}

/**
 * Only the fighters are changed in place; every list of cards or triggers is replaced. Written out, since a search
 * is mostly copying and a spread is several times slower.
 */
export function copyOf(table: Table): Table {
  return {
    content: table.content,
    appraiser: table.appraiser,
    round: table.round,
    energy: table.energy,
    mana: table.mana,
    cardsPlayed: table.cardsPlayed,
    hero: copyOfHero(table.hero),
    enemies: table.enemies.map(copyOfEnemy),
    targetId: table.targetId,
    hand: table.hand,
    potions: table.potions,
    triggers: table.triggers,
    pending: table.pending,
    drawn: table.drawn,
    gain: table.gain,
  };
}

export function tableOf(content: Content, appraiser: Appraiser, duel: SeenDuel): Table {
  return copyOf({ content, appraiser, drawn: 0, gain: 0, ...duel });
}

function wound(figure: Figure, damage: number): void {
  const { blocked, through } = absorb(damage, figure.block);
  figure.block -= blocked;
  figure.hp -= through;
}

/** The minions go with the last of their masters. */
export function clearTheDead(table: Table): void {
  if (table.enemies.every(({ hp }) => hp > 0)) return;
  const left = table.enemies.filter(({ hp }) => hp > 0);
  const banished = table.enemies.length - left.length;
  table.enemies = left.every(({ minion }) => minion) ? [] : left;
  for (let each = 0; each < banished; each++) reachMoment(table, 'enemyBanished');
}

function isVictim({ id }: SeenEnemy, to: EffectOf<'status'>['to'], target: number): boolean {
  return to === 'all' || (id === target) === (to === 'target');
}

function countOf(table: Table, per: EffectOf<'damage'>['per'], victim: SeenEnemy): number {
  if (!per) return 1;
  if (per === 'burn') return victim.burn;
  return per === 'block' || per === 'thorns' ? table.hero[per] : table[per];
}

function dealDamage(table: Table, { amount, times, to, per }: EffectOf<'damage'>, target: number, isAttack: boolean) {
  const { hero, enemies, content } = table;
  for (let hit = 0; hit < times; hit++) {
    for (const enemy of enemies) {
      if (enemy.hp <= 0 || !isVictim(enemy, to, target)) continue;
      const damage = amount * countOf(table, per, enemy);
      wound(enemy, isAttack ? blowOf(damage, hero, enemy, content.rules.duel) : damage);
      if (isAttack && enemy.hp > 0) wound(hero, enemy.thorns);
    }
  }
}

function addCards(table: Table, { card, amount }: EffectOf<'addCard'>): void {
  const added = seeCard(table, { id: card, level: 1 }, -1);
  const copies = Array.from({ length: amount }, () => ({ ...added }));
  table.hand = [...table.hand, ...copies].slice(0, table.content.rules.duel.maxHand);
}

function apply(table: Table, effect: Effect, target: number, isAttack: boolean): void {
  const { hero, enemies, appraiser } = table;
  const { maxSpirit } = appraiser.resources;
  switch (effect.kind) {
    case 'damage':
      dealDamage(table, effect, target, isAttack);
      break;
    case 'block':
      hero.block += effect.amount;
      break;
    case 'status':
      if (effect.to === 'self') hero[effect.status] += effect.amount;
      else for (const enemy of enemies) if (isVictim(enemy, effect.to, target)) enemy[effect.status] += effect.amount;
      break;
    case 'multiply':
      for (const enemy of enemies) if (enemy.id === target) enemy[effect.status] *= effect.amount;
      break;
    case 'draw':
      table.drawn += effect.amount;
      break;
    case 'energy':
      table.energy += effect.amount;
      break;
    case 'addCard':
      addCards(table, effect);
      break;
    case 'heal':
      hero.hp = Math.min(maxSpirit, hero.hp + effect.amount);
      break;
    case 'healPercent':
      hero.hp = Math.min(maxSpirit, hero.hp + Math.ceil((maxSpirit * effect.amount) / 100));
      break;
    case 'loseSpirit':
      hero.hp = Math.max(1, hero.hp - effect.amount);
      break;
    default:
      if (effect.kind !== 'later' || effect.at !== 'turnStart') table.gain += appraiser.effect(effect);
      else table.pending = [...table.pending, { effects: effect.effects, target }];
  }
}

/** At `aim` if it lives, or else at the target, or else at the first enemy. */
export function applyEffects(table: Table, effects: readonly Effect[], aim: number | null, isAttack = false): void {
  const { enemies, targetId } = table;
  const target = enemies.find(({ id }) => id === aim) ?? enemies.find(({ id }) => id === targetId) ?? enemies[0];
  for (const effect of effects) if (table.hero.hp > 0) apply(table, effect, target?.id ?? targetId, isAttack);
  clearTheDead(table);
}

export function reachMoment(table: Table, moment: Moment): void {
  for (const trigger of table.triggers) {
    if (trigger.on !== moment) continue;
    const count = (trigger.count + 1) % trigger.every;
    if (trigger.every > 1)
      table.triggers = table.triggers.map((each) => (each === trigger ? seeTrigger(each, count) : each));
    if (count === 0) applyEffects(table, trigger.effects, null);
  }
}

/** What a Summon brings is not known until it stands there. */
export function carryOut({ hero, content }: Table, enemy: SeenEnemy, intent: Intent): void {
  if (intent.kind === 'Defend') enemy.block += intent.value;
  else if (intent.kind === 'Strengthen') enemy.strength += intent.value;
  else if (intent.kind === 'Weaken') hero[intent.status] += intent.value;
  else if (intent.kind === 'Attack') {
    for (let hit = 0; hit < (intent.times ?? 1) && enemy.hp > 0 && hero.hp > 0; hit++) {
      wound(hero, blowOf(intent.value, enemy, hero, content.rules.duel));
      if (hero.hp > 0) wound(enemy, hero.thorns);
    }
  }
}

export function burn(figure: Figure): void {
  figure.hp -= figure.burn;
  figure.burn = Math.max(0, figure.burn - 1);
}
