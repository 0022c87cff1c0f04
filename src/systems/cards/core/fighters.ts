import { type Intent, nth } from '../../../content/index.ts';
import type { Actor, Duel, Enemy, Fighter } from '../../../entities/index.ts';
import type { Core } from './core.ts';

export function livingEnemies(duel: Duel): Enemy[] {
  return duel.enemies.filter(({ hp }) => hp > 0);
}

/** Standing or fallen. */
export function enemyOf(duel: Duel | null, id: number | null | undefined): Enemy | undefined {
  return duel?.enemies.find((enemy) => enemy.id === id);
}

export function livingEnemy(duel: Duel, id: number | null | undefined): Enemy | undefined {
  return duel.enemies.find((enemy) => enemy.id === id && enemy.hp > 0);
}

export function intentOf({ intents, intentIndex }: Enemy): Intent {
  return nth(intents, intentIndex + 1);
}

export function enterPhase(duel: Duel, phase: Duel['phase']): void {
  duel.phase = phase;
  duel.phaseTicks = 0;
}

export function setTarget(core: Core, duel: Duel, { id }: Enemy): void {
  if (duel.targetId === id) return;
  duel.targetId = id;
  core.emit({ type: 'targetChanged', id });
}

export function actorOf(fighter: Fighter | Enemy): Actor {
  return 'id' in fighter ? fighter.id : 'hero';
}

export function gainBlock(core: Core, fighter: Fighter, amount: number): void {
  fighter.block += amount;
  core.emit({ type: 'blockGained', target: actorOf(fighter), amount });
}
