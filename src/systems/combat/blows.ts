import type { Blow } from '../../entities/index.ts';
import { beatsGuard, rollDice, rollExploding } from '../../rules/dice.ts';
import { overlaps, type Rect } from '../../rules/geometry.ts';
import { ticks } from '../../rules/units.ts';
import { isAlive, loseQuarters, loseSpirit, statsOf } from '../hero/index.ts';
import { bounceHero, heroHurtBox, heroMiddle } from '../movement/index.ts';
import { emit, type Play } from '../sim.ts';
import { terrainOf } from '../terrain/index.ts';

function protect({ content, place }: Play, reason: 'hurt' | 'parry'): void {
  const { invulnerableMs, parryMs } = content.rules.combat;
  place.avatar.invulnerable = { reason, ticksLeft: ticks(reason === 'hurt' ? invulnerableMs : parryMs) };
}

function canBeHurt(play: Play): boolean {
  return !play.place.avatar.invulnerable && isAlive(play);
}

/** If the hero is in the zone and can be hurt, rolls the blow against Guard. Returns whether it was used up. */
export function landBlow(play: Play, blow: Blow, zone: Rect): boolean {
  if (!canBeHurt(play) || !overlaps(zone, heroHurtBox(play))) return false;
  const { content, run } = play;
  const { guard } = statsOf(content, play.hero);
  const roll = rollExploding(run.rng.combat, content.rules.combat.maxRerolls);
  const hit = beatsGuard(roll, blow.bonus, guard);
  const { harm } = blow;
  let damage = 0;
  if (hit) damage = 'quarters' in harm ? harm.quarters : rollDice(run.rng.combat, harm.spiritRoll);
  emit(play, 'attackRolled', { by: blow.by, target: 'hero', roll, bonus: blow.bonus, guard, hit, damage });
  protect(play, hit ? 'hurt' : 'parry');
  const lose = 'quarters' in harm ? loseQuarters : loseSpirit;
  if (hit) lose(play, damage, { kind: 'monster', monster: blow.monster });
  else emit(play, 'heroParried', heroMiddle(play));
  return true;
}

export function touchSpikes(play: Play): void {
  if (play.place.avatar.body.vy < 0 || !terrainOf(play).pricks(heroHurtBox(play))) return;
  bounceHero(play);
  if (!canBeHurt(play)) return;
  protect(play, 'hurt');
  loseQuarters(play, play.content.rules.combat.spikeQuarters, { kind: 'spikes' });
}

export function wearOffInvulnerability({ place: { avatar } }: Play): void {
  if (avatar.invulnerable && --avatar.invulnerable.ticksLeft <= 0) avatar.invulnerable = null;
}
