import { type Intent, nth, type Status } from '../../../content/index.ts';
import type { Actor, Duel, Enemy, Fighter, Monster } from '../../../entities/index.ts';
import { emit, type Play } from '../../sim.ts';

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

export function setTarget(play: Play, duel: Duel, { id }: Enemy): void {
  if (duel.targetId === id) return;
  duel.targetId = id;
  emit(play, 'targetChanged', { id });
}

function actorOf(fighter: Fighter | Enemy): Actor {
  return 'id' in fighter ? fighter.id : 'hero';
}

export function gainBlock(play: Play, fighter: Fighter, amount: number): void {
  fighter.block += amount;
  emit(play, 'blockGained', { target: actorOf(fighter), amount });
}

/** `giver` is the hero's card, relic or potion, if it was one. */
export function gainStatus(play: Play, fighter: Fighter, status: Status, amount: number, giver?: string): void {
  if (amount <= 0) return;
  fighter.statuses[status] = (fighter.statuses[status] ?? 0) + amount;
  const givers = fighter.givers[status];
  if (giver) fighter.givers[status] = { ...givers, [giver]: (givers?.[giver] ?? 0) + amount };
  emit(play, 'statusGained', { target: actorOf(fighter), status, amount });
}

export function wearOff({ statuses, givers }: Fighter, status: Status): void {
  const left = (statuses[status] ?? 0) - 1;
  if (left > 0) statuses[status] = left;
  else {
    delete statuses[status];
    delete givers[status];
  }
}
