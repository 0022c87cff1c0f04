import { type Intent, nth, type Status } from '../../content/index.ts';
import type { Actor, Duel, Enemy, Fighter, Monster } from '../../entities/index.ts';
import { absorb } from '../../rules/duelMath.ts';
import { killMonster } from '../combat/index.ts';
import { loseSpirit } from '../hero/index.ts';
import { emit, type Play } from '../sim.ts';

export function livingEnemies(duel: Duel): Enemy[] {
  return duel.enemies.filter(({ hp }) => hp > 0);
}

export function intentOf({ intents, intentIndex }: Enemy): Intent {
  return nth(intents, intentIndex + 1);
}

export function monsterOf({ place }: Play, enemy: Enemy): Monster {
  const monster = place.monsters.find(({ id }) => id === enemy.id);
  if (!monster) throw new Error(`Enemy ${enemy.id} is not on the map`);
  return monster;
}

/** What an attack of that size comes to against this fighter, before block. */
export function attackOn({ content }: Play, target: Fighter, amount: number): number {
  return target.statuses.vulnerable ? Math.floor(amount * content.rules.duel.vulnerableMultiplier) : amount;
}

function pastBlock(play: Play, by: Actor, target: Actor, fighter: Fighter, damage: number): number {
  const { blocked, through } = absorb(damage, fighter.block);
  fighter.block -= blocked;
  emit(play, 'duelHit', { by, target, damage: through, blocked });
  return through;
}

export function damageEnemy(play: Play, duel: Duel, enemy: Enemy, damage: number): void {
  if (enemy.hp === 0) return;
  enemy.hp = Math.max(0, enemy.hp - pastBlock(play, 'hero', enemy.id, enemy, damage));
  if (enemy.hp > 0) return;
  killMonster(play, monsterOf(play, enemy));
  const [next] = livingEnemies(duel);
  if (duel.targetId === enemy.id && next) setTarget(play, duel, next);
}

export function damageHero(play: Play, duel: Duel, by: Enemy, damage: number): void {
  const through = pastBlock(play, by.id, 'hero', duel.hero, damage);
  if (through > 0) loseSpirit(play, through, { kind: 'monster', monster: monsterOf(play, by).kind });
}

export function setTarget(play: Play, duel: Duel, { id }: Enemy): void {
  if (duel.targetId === id) return;
  duel.targetId = id;
  emit(play, 'targetChanged', { id });
}

export function gainBlock(play: Play, target: Actor, fighter: Fighter, amount: number): void {
  fighter.block += amount;
  emit(play, 'blockGained', { target, amount });
}

export function gainStatus(play: Play, target: Actor, fighter: Fighter, status: Status, amount: number): void {
  fighter.statuses[status] = (fighter.statuses[status] ?? 0) + amount;
  emit(play, 'statusGained', { target, status, amount });
}

/** Vulnerable counts down as its owner's turn ends; Thorns last the duel. */
export function wearOffStatuses({ statuses }: Fighter): void {
  if (statuses.vulnerable && --statuses.vulnerable === 0) delete statuses.vulnerable;
}
