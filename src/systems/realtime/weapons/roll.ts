import { nth } from '../../../content/index.ts';
import type { Monster } from '../../../entities/index.ts';
import { beatsGuard, D20, rollDice, rollExploding } from '../../../rules/dice.ts';
import { roundByChance } from '../../../rules/rng.ts';
import { boostOf, perkOf, statsNow } from '../../home/hero/index.ts';
import { emit, type Play } from '../../sim.ts';
import { hastenActives, monsterMiddle } from '../combat/index.ts';

/** What the weapon card's level adds. */
export function weaponLevelOf({ content, run }: Play): { damage: number; reach: number } {
  return nth(content.rules.combat.weaponLevels, run.build.weaponLevel);
}

/** Every active is ready at once, and fires later in this tick. */
function explode(play: Play, monster: Monster, roll: number): void {
  hastenActives(play.run);
  emit(play, 'dieExploded', { roll, ...monsterMiddle(monster) });
}

/** Rolls the weapon against one monster. Returns the damage; 0 is a miss. */
export function rollAgainst(play: Play, monster: Monster, stats = statsNow(play)): number {
  const { content, run } = play;
  const { attackBonus: bonus, damageRolls, damageBonus } = stats;
  const { guard } = content.monsters.get(monster.kind);
  const roll = rollExploding(run.rng.combat, content.rules.combat.maxRerolls);
  const hit = beatsGuard(roll, bonus, guard);
  const added = damageBonus + weaponLevelOf(play).damage;
  const rolled = hit ? damageRolls.reduce((sum, dice) => sum + rollDice(run.rng.combat, dice), added) : 0;
  const damage = hit ? Math.max(1, roundByChance(run.rng.combat, rolled * boostOf(play, 'damagePercent'))) : 0;
  emit(play, 'attackRolled', { by: 'hero', target: monster.id, roll, bonus, guard, hit, damage });
  if (roll >= D20 - perkOf(play, 'explodeFaces')) explode(play, monster, roll);
  return damage;
}

/** From a blow to its number, for a blade and an arrow alike. */
export function numberDelayMs({ content }: Play): number {
  return content.rules.combat.melee.numberMs - content.rules.combat.melee.impactMs;
}
