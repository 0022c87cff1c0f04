import { type Content, hasTrait } from '../../../content/index.ts';
import { enterState, type FightStatus, type Giver, isFighting, type Monster } from '../../../entities/index.ts';
import type { Play } from '../../sim.ts';
import { advanceStatuses, isFrozen, perStack } from './statuses.ts';
import { woundMonster } from './wounds.ts';

function stacksIn(givers: readonly Giver[]): number {
  return givers.reduce((sum, { stacks }) => sum + stacks, 0);
}

/** What the echo gave of the status hurts apart from the rest, so that each wound is the echo's or is not. */
function woundByStatus(play: Play, monster: Monster, { id, givers }: FightStatus, whole: number): void {
  const echoed = stacksIn(givers.filter(({ echo }) => echo));
  const ofEcho = echoed > 0 ? Math.round((whole * echoed) / stacksIn(givers)) : 0;
  for (const echo of [true, false]) {
    const damage = echo ? ofEcho : whole - ofEcho;
    if (damage === 0 || monster.health === 0) continue;
    const own = givers.filter((giver) => giver.echo === echo);
    woundMonster(play, monster, { damage, by: id, echo, givers: own, exact: true, pastShield: true, steady: true });
  }
}

/** The answer comes once the blow is over, as in a duel, so that it never saves the hero from that blow. */
function hasJustStruck({ content }: Play, { attack }: Monster): boolean {
  return attack?.phase === 'recover' && attack.ticks === 0 && content.attacks.get(attack.id).kind !== 'summon';
}

function answerAttack(play: Play, monster: Monster): void {
  for (const status of play.run.statuses) {
    const damage = perStack(play.content, status, 'counterDamage');
    if (damage > 0) woundByStatus(play, monster, status, damage);
  }
}

export function isFrozenSolid(content: Content, monster: Monster): boolean {
  return isFrozen(content, monster) && !hasTrait(content, monster.kind, 'neverStaggered');
}

/** It is held reeling, and so neither moves nor winds up. A blow that is on its way still lands. */
function holdIfFrozen({ content }: Play, monster: Monster): void {
  if (!isFrozenSolid(content, monster) || monster.attack?.phase === 'strike') return;
  monster.attack = null;
  enterState(monster, 'hit');
  monster.stateTicks = 0;
}

function meetDoom(play: Play, monster: Monster): void {
  for (const status of monster.statuses) {
    if (status.stacks >= monster.health && play.content.statuses.get(status.id).fight?.dooms) {
      woundByStatus(play, monster, status, Math.ceil(monster.health));
    }
  }
}

/** One tick of the monsters' statuses, and of the hero's answer to their attacks. It follows the monsters' own tick. */
export function runStatuses(play: Play): void {
  const answers = play.run.statuses.length > 0;
  for (const monster of play.place.monsters) {
    if (monster.statuses.length > 0 && isFighting(monster)) {
      advanceStatuses(play.content, monster, 1, (bearer, status, damage) =>
        woundByStatus(play, bearer, status, damage),
      );
      meetDoom(play, monster);
      holdIfFrozen(play, monster);
    }
    if (answers && hasJustStruck(play, monster)) answerAttack(play, monster);
  }
}
