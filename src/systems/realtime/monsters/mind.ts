import { type Action, type BehaviorNode, stanceOf } from '../../../content/index.ts';
import { enterState, type Monster } from '../../../entities/index.ts';
import { sideOf } from '../../../rules/geometry.ts';
import { ticks } from '../../../rules/units.ts';
import { cacheOf, type Play } from '../../sim.ts';
import { ACTIONS } from './actions.ts';
import { carryOutAttack } from './attacking.ts';
import { holds } from './behaviorTests.ts';
import { carryOutLeap, fall, halt, moveBody, stroll } from './gaits.ts';
import { type Habits, habitsCache } from './habits.ts';
import { mend } from './mending.ts';
import { unstick } from './unstick.ts';

/** It is checked for being stuck on one thought in so many. */
const THOUGHTS_A_CHECK = 4;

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
function isPrompted({ content, world, place }: Play, monster: Monster, { hops }: Habits): boolean {
  if (monster.cooldownTicks === 0 && world.tick === place.nextWindupTick) return true;
  if (monster.state !== 'idle') return hops && monster.hopRestTicks === 0;
  return monster.stateTicks === ticks(content.rules.monsters.pauseMs);
}

function think(play: Play, monster: Monster, { def, isBoss }: Habits): void {
  const { content } = play;
  const behavior = (isBoss && stanceOf(content, monster)?.behavior) || def.behavior;
  halt(monster);
  const action = decide(play, monster, content.behaviors.get(behavior)) ?? 'hold';
  const isPausing = monster.state === 'idle' && monster.stateTicks < ticks(content.rules.monsters.pauseMs);
  if (!(isPausing && (action === 'chase' || action === 'flee'))) ACTIONS[action](play, monster);
}

/** Between thoughts it keeps going as it was. */
function steer(play: Play, monster: Monster, habits: Habits, isDue: boolean): void {
  if (monster.state === 'hit' && monster.stateTicks >= ticks(play.content.rules.monsters.staggerMs)) {
    enterState(monster, 'idle');
  }
  // A flier always counts as grounded: it is never falling.
  if (!monster.body.grounded) return;
  if (monster.state === 'hit' || monster.knockback !== 0) halt(monster);
  else if (habits.hasShield && isOutflanked(play, monster)) {
    halt(monster);
    enterState(monster, 'idle');
  } else if (isDue || isPrompted(play, monster, habits)) think(play, monster, habits);
  else if (habits.hops || monster.state === 'idle') halt(monster);
}

function fight(play: Play, monster: Monster, habits: Habits): void {
  const period = habits.thinksEveryTicks;
  const beat = play.world.tick + monster.id;
  const isOnBeat = beat % period === 0;
  const isJustReady = monster.cooldownTicks === 1;
  if (monster.cooldownTicks > 0) monster.cooldownTicks -= 1;
  if (monster.staggerImmuneTicks > 0) monster.staggerImmuneTicks -= 1;
  if (monster.wander.ticksLeft > 0) monster.wander.ticksLeft -= 1;
  if (habits.heals) mend(play, monster);
  if (monster.attack) carryOutAttack(play, monster, monster.attack);
  else if (monster.leap) carryOutLeap(play, monster, monster.leap);
  else {
    steer(play, monster, habits, isOnBeat || isJustReady);
    // Once a thought it is swept in full, in case the terrain has changed under it.
    if (isOnBeat || habits.flies || !stroll(play, monster)) moveBody(play, monster, habits);
  }
  const checkTicks = period * THOUGHTS_A_CHECK;
  if (isOnBeat && beat % checkTicks === 0 && monster.state !== 'dead') unstick(play, monster, checkTicks);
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

function act(play: Play, monster: Monster, habits: Habits): void {
  if (monster.state === 'dead') fall(play, monster);
  else if (monster.risingTicks > 0) monster.risingTicks -= 1;
  else if (monster.duelist) monster.facing = sideOf(monster.body, play.place.avatar.body);
  else fight(play, monster, habits);
}

export function moveMonsters(play: Play): void {
  const { content, place } = play;
  const monsters = play.world.tick === place.nextWindupTick ? inTurn(place.monsters) : place.monsters;
  const known = cacheOf(play, habitsCache);
  // One that is summoned now waits for the next tick.
  for (let index = 0, count = monsters.length; index < count; index++) {
    const monster = monsters[index];
    if (monster) act(play, monster, known.of(content, monster));
  }
}

function isGone({ state, stateTicks }: Monster, corpseTicks: number): boolean {
  return state === 'dead' && stateTicks >= corpseTicks;
}

/** Runs in duels too, so that a death plays out there; corpses go only in real time. */
export function ageMonsters({ content, place, run }: Play): void {
  const corpseTicks = ticks(content.rules.monsters.corpseMs);
  let isAnyGone = false;
  for (const monster of place.monsters) {
    monster.stateTicks += 1;
    isAnyGone ||= isGone(monster, corpseTicks);
  }
  if (isAnyGone && !run.duel) place.monsters = place.monsters.filter((monster) => !isGone(monster, corpseTicks));
}
