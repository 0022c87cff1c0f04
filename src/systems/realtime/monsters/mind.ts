import type { Action, BehaviorNode } from '../../../content/index.ts';
import { enterState, type Monster } from '../../../entities/index.ts';
import { sideOf } from '../../../rules/geometry.ts';
import { ticks } from '../../../rules/units.ts';
import type { Play } from '../../sim.ts';
import { ACTIONS } from './actions.ts';
import { carryOutAttack } from './attacking.ts';
import { holds } from './behaviorTests.ts';
import { carryOutLeap, fall, moveBody } from './gaits.ts';
import { mend } from './mending.ts';
import { unstick } from './unstick.ts';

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
  if (!content.monsters.get(monster.kind).shield) return false;
  const isBehind = sideOf(monster.body, place.avatar.body) !== monster.facing;
  monster.outflankedTicks = isBehind ? monster.outflankedTicks + 1 : 0;
  return isBehind && monster.outflankedTicks < ticks(content.rules.monsters.shieldTurnMs);
}

function think(play: Play, monster: Monster): void {
  const { content } = play;
  const { body } = monster;
  if (monster.state === 'hit' && monster.stateTicks >= ticks(content.rules.monsters.staggerMs)) {
    enterState(monster, 'idle');
  }
  // A flier always counts as grounded: it is never falling.
  if (!body.grounded) return;
  body.vx = 0;
  body.vy = 0;
  if (monster.state === 'hit' || monster.knockback !== 0) return;
  if (isOutflanked(play, monster)) {
    enterState(monster, 'idle');
    return;
  }
  const tree = content.behaviors.get(content.monsters.get(monster.kind).behavior);
  const action = decide(play, monster, tree) ?? 'hold';
  const isPausing = monster.state === 'idle' && monster.stateTicks < ticks(content.rules.monsters.pauseMs);
  if (!(isPausing && (action === 'chase' || action === 'flee'))) ACTIONS[action](play, monster);
}

function fight(play: Play, monster: Monster): void {
  monster.cooldownTicks = Math.max(0, monster.cooldownTicks - 1);
  monster.staggerImmuneTicks = Math.max(0, monster.staggerImmuneTicks - 1);
  mend(play, monster);
  if (monster.attack) carryOutAttack(play, monster, monster.attack);
  else if (monster.leap) carryOutLeap(play, monster, monster.leap);
  else {
    think(play, monster);
    moveBody(play, monster);
  }
  if (monster.state !== 'dead') unstick(play, monster);
}

/** A corpse that has come down has nothing more to do. */
function isAstir({ state, body }: Monster): boolean {
  return state !== 'dead' || !body.grounded;
}

/** Whoever has waited longest thinks first, and so gets the next turn to attack. */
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
  for (const monster of inTurn(play.place.monsters)) {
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
