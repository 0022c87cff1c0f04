import type { AttackDef } from '../../content/index.ts';
import { type Attack, type Blow, enterState, type Monster } from '../../entities/index.ts';
import { contains, distance, sideOf } from '../../rules/geometry.ts';
import { px, ticks } from '../../rules/units.ts';
import { heartOf } from '../combat/index.ts';
import { heroMiddle, viewOf } from '../movement/index.ts';
import { actOf, emit, type Play } from '../sim.ts';
import { bolt } from './attacks/bolt.ts';
import type { Aim, AttackKind } from './attacks/kind.ts';
import { lob } from './attacks/lob.ts';
import { pounce } from './attacks/pounce.ts';
import { swipe } from './attacks/swipe.ts';
import { aimOf } from './spawn.ts';

const KINDS: { [Kind in AttackDef['kind']]: AttackKind<Kind> } = { swipe, pounce, lob, bolt };

function kindOf<Kind extends AttackDef['kind']>({ kind }: { kind: Kind }): AttackKind<Kind> {
  return KINDS[kind];
}

/** Where its attack would go, if the hero is in range and it has a way. */
export function aimAtHero(play: Play, monster: Monster): Aim | null {
  const def = play.content.monsters.get(monster.kind);
  if (distance(heartOf(monster), heroMiddle(play)) > px(def.attackRange)) return null;
  const attack = play.content.attacks.get(def.attack);
  return kindOf(attack).aim(play, monster, attack);
}

/** Monsters take turns, and none attacks from off screen. */
export function mayAttack({ world, place }: Play, monster: Monster): boolean {
  return monster.cooldownTicks === 0 && world.tick >= place.nextWindupTick && contains(viewOf(place), heartOf(monster));
}

function blowOf(play: Play, monster: Monster): Blow {
  const def = play.content.monsters.get(monster.kind);
  const harm = def.quarters === undefined ? { spiritRoll: def.damageRoll } : { quarters: def.quarters };
  return { by: monster.id, monster: monster.kind, bonus: aimOf(play, def, monster.level, monster.body), harm };
}

function announce(play: Play, type: 'windupStarted' | 'monsterStruck', monster: Monster, attack: Attack): void {
  emit(play, type, { id: monster.id, monster: monster.kind, attack: attack.id, ...heartOf(monster) });
}

export function windUp(play: Play, monster: Monster): void {
  const aim = mayAttack(play, monster) && aimAtHero(play, monster);
  if (!aim) return;
  const def = play.content.monsters.get(monster.kind);
  const { minWindupMs, windupGapMs } = actOf(play);
  const { body } = monster;
  body.vx = 0;
  body.vy = 0;
  monster.facing = sideOf(body, aim.aim);
  monster.cooldownTicks = ticks(def.attackCooldown);
  monster.attack = {
    id: def.attack,
    phase: 'windup',
    ticks: 0,
    length: ticks(Math.max(minWindupMs, play.content.attacks.get(def.attack).windupMs)),
    from: { x: body.x, y: body.y },
    ...aim,
    blow: blowOf(play, monster),
    spent: false,
  };
  play.place.nextWindupTick = play.world.tick + ticks(windupGapMs);
  enterState(monster, 'attack');
  announce(play, 'windupStarted', monster, monster.attack);
}

function enterPhase(attack: Attack, phase: Attack['phase'], ms: number): void {
  Object.assign(attack, { phase, ticks: 0, length: ticks(ms) });
}

export function carryOutAttack(play: Play, monster: Monster, attack: Attack): void {
  const def = play.content.attacks.get(attack.id);
  attack.ticks += 1;
  if (attack.phase === 'strike') kindOf(def).strike(play, monster, attack, def);
  if (monster.attack !== attack || attack.ticks < attack.length) return;
  if (attack.phase === 'windup') {
    enterPhase(attack, 'strike', kindOf(def).strikeMs(def));
    announce(play, 'monsterStruck', monster, attack);
  } else if (attack.phase === 'strike') {
    enterPhase(attack, 'recover', def.recoverMs);
  } else {
    monster.attack = null;
    monster.attackedAtTick = play.world.tick;
    enterState(monster, 'idle');
  }
}
