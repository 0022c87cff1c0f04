import type { Action, BehaviorNode, MonsterDef } from '../../../content/index.ts';
import { enterState, type Monster } from '../../../entities/index.ts';
import { clamp, sideOf } from '../../../rules/geometry.ts';
import { TICK_SECONDS, ticks } from '../../../rules/units.ts';
import type { Play } from '../../sim.ts';
import { ACTIONS } from './actions.ts';
import { carryOutAttack } from './attacking.ts';
import { holds } from './behaviorTests.ts';
import { carryOutLeap, fall, halt, isAtRest, moveBody } from './gaits.ts';
import { mend } from './mending.ts';
import { unstick } from './unstick.ts';

const THINKS_EVERY_MS = 100;

/** In ticks. One that is very fast thinks more often, or it would run past the tile that it has to leap from. */
function thinkingPeriodOf({ speed }: MonsterDef): number {
  return clamp(Math.floor(0.5 / (speed * TICK_SECONDS)), 1, ticks(THINKS_EVERY_MS));
}

/** The first action of a behaviour tree whose conditions hold. */
function decide(play: Play, monster: Monster, node: BehaviorNode): Action | null {
  for (const condition of node.when) if (!holds(play, monster, condition)) return null;
  for (const condition of node.unless) if (holds(play, monster, condition)) return null;
  if (typeof node.do === 'string') return node.do;
  for (const branch of node.do) {
    const action = decide(play, monster, branch);
    if (action) return action;
  }
  return null;
}

/** A shield is slow to bring round, so getting behind one earns a blow. */
function isOutflanked({ content, place }: Play, monster: Monster): boolean {
  const isBehind = sideOf(monster.body, place.avatar.body) !== monster.facing;
  monster.outflankedTicks = isBehind ? monster.outflankedTicks + 1 : 0;
  return isBehind && monster.outflankedTicks < ticks(content.rules.monsters.shieldTurnMs);
}

/** What it was waiting for has just come, so it does not wait for its next thought as well. */
function isPrompted({ content, world, place }: Play, monster: Monster, { gait }: MonsterDef): boolean {
  if (monster.cooldownTicks === 0 && world.tick === place.nextWindupTick) return true;
  if (monster.state !== 'idle') return gait === 'hop' && monster.hopRestTicks === 0;
  return monster.stateTicks === ticks(content.rules.monsters.pauseMs);
}

function think(play: Play, monster: Monster, { behavior }: MonsterDef): void {
  const { content } = play;
  halt(monster);
  const action = decide(play, monster, content.behaviors.get(behavior)) ?? 'hold';
  const isPausing = monster.state === 'idle' && monster.stateTicks < ticks(content.rules.monsters.pauseMs);
  if (!(isPausing && (action === 'chase' || action === 'flee'))) ACTIONS[action](play, monster);
}

/** Between thoughts it keeps going as it was. */
function steer(play: Play, monster: Monster, def: MonsterDef, isDue: boolean): void {
  if (monster.state === 'hit' && monster.stateTicks >= ticks(play.content.rules.monsters.staggerMs)) {
    enterState(monster, 'idle');
  }
  // A flier always counts as grounded: it is never falling.
  if (!monster.body.grounded) return;
  if (monster.state === 'hit' || monster.knockback !== 0) halt(monster);
  else if (def.shield && isOutflanked(play, monster)) {
    halt(monster);
    enterState(monster, 'idle');
  } else if (isDue || isPrompted(play, monster, def)) think(play, monster, def);
  else if (def.gait === 'hop' || monster.state === 'idle') halt(monster);
}

function fight(play: Play, monster: Monster): void {
  const def = play.content.monsters.get(monster.kind);
  const period = thinkingPeriodOf(def);
  const isOnBeat = (play.world.tick + monster.id) % period === 0;
  const isJustReady = monster.cooldownTicks === 1;
  monster.cooldownTicks = Math.max(0, monster.cooldownTicks - 1);
  monster.staggerImmuneTicks = Math.max(0, monster.staggerImmuneTicks - 1);
  if (monster.wander.ticksLeft > 0) monster.wander.ticksLeft -= 1;
  mend(play, monster);
  if (monster.attack) carryOutAttack(play, monster, monster.attack);
  else if (monster.leap) carryOutLeap(play, monster, monster.leap);
  else {
    steer(play, monster, def, isOnBeat || isJustReady);
    if (isOnBeat || !isAtRest(monster)) moveBody(play, monster);
  }
  if (isOnBeat && monster.state !== 'dead') unstick(play, monster, period);
}

/** A corpse that has come down has nothing more to do. */
function isAstir({ state, body }: Monster): boolean {
  return state !== 'dead' || !body.grounded;
}

/** As the turn to attack comes round, whoever has waited longest thinks first, and so gets it. */
function inTurn(monsters: readonly Monster[]): Monster[] {
  const order = monsters.filter((monster) => monster.woundUpAtTick === 0 && isAstir(monster));
  // Those that have attacked are few, and inserting them costs far less than a call to `sort`.
  for (const monster of monsters) {
    if (monster.woundUpAtTick === 0 || !isAstir(monster)) continue;
    let place = order.length;
    for (; place > 0; place--) {
      const ahead = order[place - 1];
      if (!ahead || ahead.woundUpAtTick <= monster.woundUpAtTick) break;
      order[place] = ahead;
    }
    order[place] = monster;
  }
  return order;
}

export function moveMonsters(play: Play): void {
  const { monsters, nextWindupTick } = play.place;
  for (const monster of play.world.tick === nextWindupTick ? inTurn(monsters) : monsters.filter(isAstir)) {
    if (monster.state === 'dead') fall(play, monster);
    else if (monster.risingTicks > 0) monster.risingTicks -= 1;
    else if (monster.duelist) monster.facing = sideOf(monster.body, play.place.avatar.body);
    else fight(play, monster);
  }
}

function isGone({ state, stateTicks }: Monster, corpseTicks: number): boolean {
  return state === 'dead' && stateTicks >= corpseTicks;
}

/** Runs in duels too, so that a death plays out there; corpses go only in real time. */
export function ageMonsters({ content, place, run }: Play): void {
  for (const monster of place.monsters) monster.stateTicks += 1;
  const corpseTicks = ticks(content.rules.monsters.corpseMs);
  if (run.duel || !place.monsters.some((monster) => isGone(monster, corpseTicks))) return;
  place.monsters = place.monsters.filter((monster) => !isGone(monster, corpseTicks));
}
