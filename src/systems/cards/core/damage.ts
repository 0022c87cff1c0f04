import type { Duel, Enemy, Fighter } from '../../../entities/index.ts';
import { drainSpirit, isAlive } from '../../home/hero/index.ts';
import { tryBinding } from './binding.ts';
import type { Core } from './core.ts';
import { actorOf, enterPhase, livingEnemies, setTarget } from './fighters.ts';
import { attackDamage } from './statuses.ts';
import type { Hit } from './traits.ts';
import { damagePastTraits } from './traits.ts';

/** Block is spent before life. */
function pastBlock(core: Core, by: Fighter, victim: Fighter, { damage, source, ignoresBlock }: Hit): number {
  const blocked = ignoresBlock ? 0 : Math.min(victim.block, damage);
  victim.block -= blocked;
  core.emit({ type: 'duelHit', by: actorOf(by), target: actorOf(victim), damage: damage - blocked, blocked, source });
  return damage - blocked;
}

/** The minions go with the last of their masters, and the target moves on. */
function banish(core: Core, duel: Duel, enemy: Enemy): void {
  const left = livingEnemies(duel);
  for (const gone of left.every(({ minion }) => minion) ? [enemy, ...left] : [enemy]) {
    gone.hp = 0;
    gone.statuses = {};
    gone.givers = {};
    if (!gone.called) core.kill(gone);
    core.emit({ type: 'enemyBanished', id: gone.id, minion: gone.minion });
  }
  const [next] = livingEnemies(duel);
  if (!next) enterPhase(duel, 'won');
  else if (duel.targetId === enemy.id) setTarget(core, duel, next);
}

export function damageEnemy(core: Core, duel: Duel, enemy: Enemy, hit: Hit): void {
  if (enemy.hp === 0) return;
  const damage = hit.isFinal ? hit.damage : damagePastTraits(core, duel, enemy, hit);
  const through = pastBlock(core, hit.by ?? duel.hero, enemy, damage === hit.damage ? hit : { ...hit, damage });
  const dealt = Math.min(enemy.hp, through);
  if (!hit.by) core.tally(dealt, hit.source, hit.givers);
  enemy.hp -= dealt;
  if (enemy.hp === 0) tryBinding(core, enemy, hit.source, through - dealt);
  if (enemy.hp === 0) banish(core, duel, enemy);
  else meetDoom(core, duel, enemy);
}

/** A status that dooms takes just the HP that are left. */
export function meetDoom(core: Core, duel: Duel, enemy: Enemy): void {
  const { statuses, givers, hp } = enemy;
  for (const source in statuses) {
    if ((statuses[source] ?? 0) < hp || !core.content.statuses.get(source).duel.dooms) continue;
    damageEnemy(core, duel, enemy, { damage: hp, source, ignoresBlock: true, isFinal: true, givers: givers[source] });
  }
}

/** `struck` is as it was before the hit, which may have banished it. */
function leapFrom(core: Core, duel: Duel, struck: Pick<Enemy, 'id' | 'statuses'>, whole: number): void {
  for (const source in struck.statuses) {
    const damage = Math.floor(whole * core.content.statuses.get(source).duel.leapShare);
    for (const other of damage > 0 ? duel.enemies : []) {
      if (other.id === struck.id || !other.statuses[source]) continue;
      damageEnemy(core, duel, other, { damage, source, givers: other.givers[source] });
    }
  }
}

export function damageHero(core: Core, duel: Duel, by: Enemy, hit: Hit): void {
  if (!isAlive(core)) return;
  const through = pastBlock(core, by, duel.hero, hit);
  if (through > 0) drainSpirit(core, through, core.stats.manaShieldPercent, { kind: 'monster', monster: by.monster });
}

/** One hit for each of a fighter's statuses that deals damage of that sort. */
function statusHits({ content }: Core, { statuses, givers }: Fighter, sort: 'turnDamage' | 'counterDamage'): Hit[] {
  const hits: Hit[] = [];
  for (const source in statuses) {
    const damage = content.statuses.get(source).duel[sort] * (statuses[source] ?? 0);
    if (damage > 0) hits.push({ damage, source, ignoresBlock: sort === 'turnDamage', givers: givers[source] });
  }
  return hits;
}

/** One hit of an attack. Only what lives through it strikes back. */
export function attackEnemy(core: Core, duel: Duel, enemy: Enemy, amount: number, source: string): void {
  const damage = attackDamage(core.content, amount, duel.hero.statuses, enemy.statuses);
  const { id, statuses } = enemy;
  damageEnemy(core, duel, enemy, { damage, source });
  leapFrom(core, duel, { id, statuses }, damage);
  if (enemy.hp > 0) for (const hit of statusHits(core, enemy, 'counterDamage')) damageHero(core, duel, enemy, hit);
}

export function attackHero(core: Core, duel: Duel, enemy: Enemy, amount: number): void {
  const damage = attackDamage(core.content, amount, enemy.statuses, duel.hero.statuses);
  damageHero(core, duel, enemy, { damage, source: 'attack' });
  if (isAlive(core))
    for (const hit of statusHits(core, duel.hero, 'counterDamage')) damageEnemy(core, duel, enemy, hit);
}

export function dealTurnDamageToEnemy(core: Core, duel: Duel, enemy: Enemy): void {
  for (const hit of statusHits(core, enemy, 'turnDamage')) damageEnemy(core, duel, enemy, hit);
}

/** The first enemy is named as the cause. */
export function dealTurnDamageToHero(core: Core, duel: Duel): void {
  const blamed = duel.enemies.find(({ hp }) => hp > 0);
  if (blamed) for (const hit of statusHits(core, duel.hero, 'turnDamage')) damageHero(core, duel, blamed, hit);
}
