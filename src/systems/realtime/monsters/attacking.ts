import { type AttackDef, hasTrait } from '../../../content/index.ts';
import { type Attack, type Blow, enterState, type Monster } from '../../../entities/index.ts';
import { type Point, sideOf } from '../../../rules/geometry.ts';
import { px, ticks } from '../../../rules/units.ts';
import { delayZone, type Zone } from '../../../rules/zones.ts';
import { heroMiddle } from '../../place/movement/index.ts';
import { terrainOf } from '../../place/terrain/index.ts';
import { actOf, emit, nightRule, type Play, type Stage } from '../../sim.ts';
import { distanceToMiddle, isOnScreen, monsterMiddle, multiplierOf } from '../combat/index.ts';
import { aimOf } from './aim.ts';
import { kindOf } from './attacks/table.ts';
import { halt } from './gaits.ts';

/** The phase that a boss is in, once it is past the one in the sheet. */
function laterPhaseOf({ content }: Play, { kind, bossPhase }: Monster) {
  return bossPhase > 0 && content.bosses.has(kind) ? content.bosses.get(kind).phases[bossPhase - 1] : undefined;
}

/** Its attacks, in the order that it goes through them. */
function currentAttacks(play: Play, monster: Monster): readonly string[] {
  const { bosses, monsters } = play.content;
  const { attacks } = laterPhaseOf(play, monster) ?? monsters.get(monster.kind);
  const hasExtra = bosses.has(monster.kind) && nightRule(play, 'bossPattern');
  return hasExtra ? [...attacks, bosses.get(monster.kind).extraPattern] : attacks;
}

export function distanceToHero(play: Play, monster: Monster): number {
  const { x, y } = heroMiddle(play);
  return distanceToMiddle(monster, x, y);
}

/** The next of its attacks that has the hero in range and a way there, and where that would go. */
export function aimAtHero(play: Play, monster: Monster): { id: string; turn: number; aim: Point } | null {
  const away = distanceToHero(play, monster);
  const attacks = currentAttacks(play, monster);
  for (let turn = monster.attackTurn; turn < monster.attackTurn + attacks.length; turn++) {
    const id = attacks[turn % attacks.length] ?? '';
    const def = play.content.attacks.get(id);
    const isInRange = away <= px(def.range ?? play.content.monsters.get(monster.kind).attackRange);
    const aim = isInRange && kindOf(def).aim(play, monster, def);
    if (aim) return { id, turn: turn % attacks.length, aim };
  }
  return null;
}

/** Monsters take turns, and none attacks from off screen. */
export function mayAttack({ content, world, place }: Play, monster: Monster): boolean {
  if (monster.cooldownTicks > 0) return false;
  const isItsTurn = world.tick >= place.nextWindupTick || hasTrait(content, monster.kind, 'waitsForNoTurn');
  return isItsTurn && isOnScreen(place, monster);
}

function blowOf(play: Play, monster: Monster, attack: AttackDef): Blow {
  const def = play.content.monsters.get(monster.kind);
  const quarters = attack.quarters ?? def.quarters;
  const harm = quarters === undefined ? { spiritRoll: def.damageRoll } : { quarters };
  const bonus = aimOf(play, def, monster.level, monster.body);
  return { by: monster.id, monster: monster.kind, startedAt: play.world.tick, bonus, harm };
}

function announce(play: Play, type: 'windupStarted' | 'monsterStruck', monster: Monster, attack: Attack): void {
  emit(play, type, { id: monster.id, monster: monster.kind, attack: attack.id, ...monsterMiddle(monster) });
}

function cooldownOf(play: Play, monster: Monster): number {
  return ticks(laterPhaseOf(play, monster)?.cooldownMs ?? play.content.monsters.get(monster.kind).attackCooldown);
}

export function windUp(play: Play, monster: Monster): void {
  const chosen = mayAttack(play, monster) && aimAtHero(play, monster);
  if (!chosen) return;
  const def = play.content.attacks.get(chosen.id);
  const { minWindupMs, windupGapMs } = actOf(play);
  const { body } = monster;
  halt(monster);
  monster.facing = sideOf(body, chosen.aim.x === body.x ? play.place.avatar.body : chosen.aim);
  monster.cooldownTicks = cooldownOf(play, monster);
  monster.woundUpAtTick = play.world.tick;
  monster.attackTurn = chosen.turn + 1;
  monster.attack = {
    id: chosen.id,
    phase: 'windup',
    ticks: 0,
    length: ticks(Math.max(minWindupMs, def.windupMs) * multiplierOf(play.content, monster, 'windupMultiplier')),
    from: { x: body.x, y: body.y },
    aim: chosen.aim,
    blow: blowOf(play, monster, def),
    spent: false,
    stunTicks: 0,
  };
  play.place.nextWindupTick = play.world.tick + ticks(windupGapMs * (nightRule(play, 'haste')?.windupGapShare ?? 1));
  enterState(monster, 'attack');
  announce(play, 'windupStarted', monster, monster.attack);
}

/** The first shot of an attack leaves at once, and the monster goes on with what it was doing. */
export function strikeUnannounced(play: Play, monster: Monster, id: string): void {
  const def = play.content.attacks.get(id);
  const aim = kindOf(def).aim(play, monster, def);
  if (!aim) return;
  const from = { x: monster.body.x, y: monster.body.y };
  const blow = blowOf(play, monster, def);
  const attack: Attack = { id, phase: 'strike', ticks: 1, length: 1, from, aim, blow, spent: false, stunTicks: 0 };
  kindOf(def).strike(play, monster, attack, def);
}

function enterPhase(attack: Attack, phase: Attack['phase'], length: number): void {
  Object.assign(attack, { phase, ticks: 0, length });
}

export function carryOutAttack(play: Play, monster: Monster, attack: Attack): void {
  attack.ticks += 1;
  if (attack.phase !== 'strike' && attack.ticks < attack.length) return;
  const def = play.content.attacks.get(attack.id);
  if (attack.phase === 'strike') kindOf(def).strike(play, monster, attack, def);
  if (monster.attack !== attack || attack.ticks < attack.length) return;
  if (attack.phase === 'windup') {
    enterPhase(attack, 'strike', Math.max(1, kindOf(def).strikeTicks(def, attack)));
    announce(play, 'monsterStruck', monster, attack);
  } else if (attack.phase === 'strike') {
    enterPhase(attack, 'recover', ticks(def.recoverMs) + attack.stunTicks);
  } else {
    monster.attack = null;
    monster.attackedAtTick = play.world.tick;
    enterState(monster, 'idle');
  }
}

/** All that its wind-up or strike is known to threaten. A hazard that has left it has a zone of its own. */
export function zonesOfAttack(stage: Stage, monster: Monster): Zone[] {
  const { attack } = monster;
  if (!attack || attack.phase === 'recover') return [];
  const def = stage.content.attacks.get(attack.id);
  const untilStrike = (attack.phase === 'windup' ? attack.length : 0) - attack.ticks;
  return kindOf(def)
    .zones(terrainOf(stage), monster, attack, def)
    .map((zone) => delayZone(zone, untilStrike));
}
