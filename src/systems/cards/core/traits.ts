/** The parts of enemies' rules that hold all the time. */
import type { EnemyTrait } from '../../../content/index.ts';
import type { Duel, Enemy } from '../../../entities/index.ts';
import { holds } from '../../conditions.ts';
import type { Core } from './core.ts';
import { factsOf } from './facts.ts';
import { enemiesAt, liveRuleOf } from './ruleOf.ts';

export interface HeldTrait {
  trait: EnemyTrait;
  owner: Enemy;
}

const ORDER: readonly EnemyTrait['kind'][] = ['evade', 'cover', 'frail', 'armour', 'cap', 'undying'];

/** Those that hold for an enemy now, its own and its allies'. */
export function traitsOn(core: Core, duel: Duel, enemy: Enemy): HeldTrait[] {
  const held: HeldTrait[] = [];
  for (const owner of duel.enemies) {
    const rule = owner.hp > 0 && liveRuleOf(core, owner);
    if (!rule) continue;
    for (const trait of rule.traits) {
      if (!enemiesAt(duel, owner, trait.to).includes(enemy)) continue;
      if (trait.when.length === 0 || holds(trait.when, factsOf(core, undefined, owner))) held.push({ trait, owner });
    }
  }
  return held;
}

/** Damage on its way to a fighter. `source` is the hero's card, relic or potion, a status, or an enemy's `attack`. */
export interface Hit {
  damage: number;
  source: string;
  ignoresBlock?: boolean;
  /** No trait lessens it. */
  isFinal?: boolean;
  /** The enemy whose rule deals it. */
  by?: Enemy;
  /** Those that gave the status, who share its damage in the tally. */
  givers?: Record<string, number>;
}

/** A hit is damage of the hero's that does not come from a status. */
export function isHit({ content }: Core, source: string): boolean {
  return !content.statuses.has(source);
}

function softened(trait: EnemyTrait, enemy: Enemy, damage: number): number {
  switch (trait.kind) {
    case 'evade':
      return enemy.hitsTaken <= trait.value ? 0 : damage;
    case 'cover':
      return Math.floor((damage * (100 - trait.value)) / 100);
    case 'frail':
      return Math.floor((damage * (100 + trait.value)) / 100);
    case 'armour':
      return Math.max(0, damage - trait.value);
    case 'cap':
      return Math.min(damage, trait.value);
    default:
      return damage;
  }
}

/** Counts a hit, and says what the traits leave of it, before block. Only `undying` holds against what is no hit. */
export function damagePastTraits(core: Core, duel: Duel, enemy: Enemy, blow: Hit): number {
  const counts = !blow.by && isHit(core, blow.source);
  if (counts) enemy.hitsTaken += 1;
  const held = traitsOn(core, duel, enemy);
  if (held.length > 1) held.sort((a, b) => ORDER.indexOf(a.trait.kind) - ORDER.indexOf(b.trait.kind));
  let { damage } = blow;
  for (const { trait, owner } of held) {
    const before = damage;
    if (trait.kind === 'undying') damage = Math.min(damage, enemy.hp - 1 + (blow.ignoresBlock ? 0 : enemy.block));
    else if (counts) damage = softened(trait, enemy, damage);
    if (damage !== before) core.emit({ type: 'traitHeld', id: owner.id, target: enemy.id, trait: trait.kind });
  }
  return damage;
}

/** What traits add to each hit of an enemy's attacks. */
export function furyOf(core: Core, duel: Duel, enemy: Enemy): number {
  let fury = 0;
  for (const { trait } of traitsOn(core, duel, enemy)) {
    if (trait.kind === 'fury') fury += trait.value * (trait.perAlly ? enemiesAt(duel, enemy, 'allies').length : 1);
  }
  return fury;
}
