import { type Blow, type Cause, isSameAttack } from '../../../entities/index.ts';
import { beatsGuard, rollDice, rollExploding } from '../../../rules/dice.ts';
import { overlaps, type Rect } from '../../../rules/geometry.ts';
import { chance } from '../../../rules/rng.ts';
import { ticks } from '../../../rules/units.ts';
import { afflict, announcePerk, guardNow, isAlive, loseQuarters, loseSpirit, perkOf } from '../../home/hero/index.ts';
import { bounceHero, heroHurtBox, heroMiddle } from '../../place/movement/index.ts';
import { terrainOf } from '../../place/terrain/index.ts';
import { emit, type Play } from '../../sim.ts';
import { woundMonster } from './wounds.ts';

function protect({ content, place, world }: Play, reason: 'hurt' | 'parry'): void {
  const { invulnerableMs, parryMs } = content.rules.combat;
  const hurtMs = (invulnerableMs * world.home.assists.invulnerablePercent) / 100;
  place.avatar.invulnerable = { reason, ticksLeft: ticks(reason === 'hurt' ? hurtMs : parryMs) };
}

function canBeHurt(play: Play): boolean {
  return !play.place.avatar.invulnerable && isAlive(play);
}

/** Returns whether the hero had room for any. */
export function gainShields(play: Play, count: number): boolean {
  const { content, run } = play;
  if (run.shields >= content.rules.combat.maxShields) return false;
  run.shields = Math.min(content.rules.combat.maxShields, run.shields + count);
  emit(play, 'shieldGained', {});
  return true;
}

/** Returns whether a shield took the blow. */
function breakShield(play: Play): boolean {
  if (play.run.shields === 0) return false;
  play.run.shields -= 1;
  protect(play, 'parry');
  emit(play, 'shieldBroke', heroMiddle(play));
  return true;
}

function suffer(play: Play, { harm, monster }: Blow, damage: number): void {
  if (breakShield(play)) return;
  const lose = 'quarters' in harm ? loseQuarters : loseSpirit;
  lose(play, damage, { kind: 'monster', monster });
  const { debuff, debuffChance } = play.content.monsters.get(monster);
  if (debuff && isAlive(play) && chance(play.run.rng.combat, debuffChance)) afflict(play, debuff);
}

/** A riposte answers only a blow struck at arm's length. */
function parry(play: Play, blow: Blow): void {
  emit(play, 'heroParried', heroMiddle(play));
  const damage = perkOf(play, 'riposteDamage');
  const attacker = play.place.monsters.find((monster) => monster.id === blow.by && monster.attack?.phase === 'strike');
  if (damage > 0 && attacker)
    woundMonster(play, attacker, { damage, by: announcePerk(play, 'riposteDamage') ?? 'trait' });
}

/** If the hero is in the zone and can be hurt, rolls the blow against Guard. Returns whether it was used up. */
export function landBlow(play: Play, blow: Blow, zone: Rect): boolean {
  if (!overlaps(zone, heroHurtBox(play))) return false;
  const { content, place, run } = play;
  // Even a touch that cannot hurt is no dodge.
  place.nearMisses = place.nearMisses.filter((each) => !isSameAttack(each, blow));
  if (!canBeHurt(play)) return false;
  const guard = guardNow(play);
  const roll = rollExploding(run.rng.combat, content.rules.combat.maxRerolls);
  const hit = beatsGuard(roll, blow.bonus, guard);
  const { harm } = blow;
  let damage = 0;
  if (hit) damage = 'quarters' in harm ? harm.quarters : rollDice(run.rng.combat, harm.spiritRoll);
  emit(play, 'attackRolled', { by: blow.by, target: 'hero', roll, bonus: blow.bonus, guard, hit, damage });
  protect(play, hit ? 'hurt' : 'parry');
  if (hit) suffer(play, blow, damage);
  else parry(play, blow);
  return true;
}

/** It obeys invulnerability, but Guard is no help. */
export function hurtByDevice(play: Play, quarters: number, cause: Cause): void {
  if (!canBeHurt(play) || breakShield(play)) return;
  protect(play, 'hurt');
  loseQuarters(play, quarters, cause);
}

export function touchSpikes(play: Play): void {
  const { x, y, vy } = play.place.avatar.body;
  if (vy < 0 || !terrainOf(play).pricks(x, y, play.content.rules.movement.hurtBoxPx)) return;
  bounceHero(play);
  hurtByDevice(play, play.content.rules.combat.spikeQuarters, { kind: 'spikes' });
}

export function wearOffInvulnerability({ place: { avatar } }: Play): void {
  if (avatar.invulnerable && --avatar.invulnerable.ticksLeft <= 0) avatar.invulnerable = null;
}
