import { type Actor, type Duel, type Enemy, type Fighter, tallyDamage } from '../../../entities/index.ts';
import { absorb, blowOf } from '../../../rules/duelMath.ts';
import { isAlive, loseSpirit } from '../../home/hero/index.ts';
import { killMonster } from '../../realtime/combat/index.ts';
import { emit, type Play } from '../../sim.ts';
import { ownerOf } from './faces.ts';
import { livingEnemies, monsterOf, setTarget, wearOff } from './fighters.ts';

/** Burn goes round block. */
function pastBlock(play: Play, by: Actor, target: Actor, fighter: Fighter, damage: number, source: string): number {
  const { blocked, through } = absorb(damage, source === 'burn' ? 0 : fighter.block);
  fighter.block -= blocked;
  emit(play, 'duelHit', { by, target, damage: through, blocked, source });
  return through;
}

/** The minions go with the last of their masters, and the target moves on. */
function banish(play: Play, duel: Duel, enemy: Enemy): void {
  const left = livingEnemies(duel);
  for (const gone of left.every(({ minion }) => minion) ? [enemy, ...left] : [enemy]) {
    gone.hp = 0;
    killMonster(play, monsterOf(play, gone));
  }
  const [next] = livingEnemies(duel);
  if (duel.targetId === enemy.id && next) setTarget(play, duel, next);
}

/** The tally goes to the `source`, or in their shares to those that gave a status. */
export function damageEnemy(
  play: Play,
  duel: Duel,
  enemy: Enemy,
  damage: number,
  source: string,
  shares: Record<string, number> = { [source]: 1 },
): void {
  if (enemy.hp === 0) return;
  const dealt = Math.min(enemy.hp, pastBlock(play, 'hero', enemy.id, enemy, damage, source));
  const whole = Object.values(shares).reduce((sum, share) => sum + share, 0);
  for (const [giver, share] of Object.entries(shares)) {
    tallyDamage(play.run, ownerOf(play.content, giver), 'duel', (dealt * share) / whole);
  }
  enemy.hp -= dealt;
  if (enemy.hp === 0) banish(play, duel, enemy);
}

function damageHero(play: Play, duel: Duel, by: Enemy, damage: number, source: 'attack' | 'thorns' | 'burn'): void {
  if (!isAlive(play)) return;
  const through = pastBlock(play, by.id, 'hero', duel.hero, damage, source);
  if (through > 0) loseSpirit(play, through, { kind: 'monster', monster: monsterOf(play, by).kind });
}

/** One hit of the hero's. Only what lives through it answers with Thorns. */
export function attackEnemy(play: Play, duel: Duel, enemy: Enemy, amount: number, source: string): void {
  damageEnemy(play, duel, enemy, blowOf(amount, duel.hero.statuses, enemy.statuses, play.content.rules.duel), source);
  if (enemy.hp > 0 && enemy.statuses.thorns) damageHero(play, duel, enemy, enemy.statuses.thorns, 'thorns');
}

export function attackHero(play: Play, duel: Duel, enemy: Enemy, amount: number): void {
  const { statuses, givers } = duel.hero;
  damageHero(play, duel, enemy, blowOf(amount, enemy.statuses, statuses, play.content.rules.duel), 'attack');
  if (statuses.thorns && isAlive(play)) damageEnemy(play, duel, enemy, statuses.thorns, 'thorns', givers.thorns);
}

export function burnEnemy(play: Play, duel: Duel, enemy: Enemy): void {
  if (enemy.statuses.burn) damageEnemy(play, duel, enemy, enemy.statuses.burn, 'burn', enemy.givers.burn);
  wearOff(enemy, 'burn');
}

export function burnHero(play: Play, duel: Duel): void {
  const { hero } = duel;
  const [blamed] = livingEnemies(duel);
  if (hero.statuses.burn && blamed) damageHero(play, duel, blamed, hero.statuses.burn, 'burn');
  wearOff(hero, 'burn');
}
