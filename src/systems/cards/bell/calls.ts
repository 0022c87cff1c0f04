import type { Content, Intent } from '../../../content/index.ts';
import { type Enemy, isFighting, type Monster } from '../../../entities/index.ts';
import { pick } from '../../../rules/rng.ts';
import { px } from '../../../rules/units.ts';
import { heroMiddle } from '../../place/movement/index.ts';
import { gapTo } from '../../realtime/combat/index.ts';
import { crackedIntents } from '../../realtime/monsters/index.ts';
import type { Play } from '../../sim.ts';
import { scaledEnemy } from '../core/index.ts';
import { statusesIntoDuel } from '../echo/index.ts';
import { WorldCore } from '../effects/index.ts';
import { forAct } from './charge.ts';

/** The nearest of one kind in reach, and all of that kind in reach, itself first. */
export interface Call {
  monster: Monster;
  standsFor: Monster[];
}

/** For a kind whose duel has no attack. */
const FEEBLE_ATTACK: Intent = { kind: 'Attack', value: 1 };

/** In pixels. */
export function reachOf({ content, run }: Play): number {
  return px(content.rules.bell.reach + run.bell.widened);
}

/** The nearest first. */
export function monstersInReach(play: Play): Monster[] {
  const { x, y } = heroMiddle(play);
  const reach = reachOf(play);
  return play.place.monsters
    .filter((monster) => isWithin(monster, x, y, reach))
    .sort((a, b) => gapTo(a, x, y) - gapTo(b, x, y));
}

export function hasMonsterInReach(play: Play): boolean {
  const { x, y } = heroMiddle(play);
  const reach = reachOf(play);
  return play.place.monsters.some((monster) => isWithin(monster, x, y, reach));
}

function isWithin(monster: Monster, x: number, y: number, reachPx: number): boolean {
  return isFighting(monster) && monster.health > 0 && gapTo(monster, x, y) <= reachPx;
}

/** The most dangerous first: a boss, then by level, then the larger group, then the nearer. */
export function callsOf({ content }: Play, inReach: readonly Monster[]): Call[] {
  const calls: Call[] = [];
  for (const monster of inReach) {
    const call = calls.find((each) => each.monster.kind === monster.kind);
    if (call) call.standsFor.push(monster);
    else calls.push({ monster, standsFor: [monster] });
  }
  const isBoss = ({ monster }: Call): number => Number(content.bosses.has(monster.kind));
  return calls
    .sort(
      (a, b) => isBoss(b) - isBoss(a) || b.monster.level - a.monster.level || b.standsFor.length - a.standsFor.length,
    )
    .slice(0, content.rules.duel.maxEnemies);
}

/** The health that a monster loses if the one that stands for it is banished. */
export function stakeOf({ bosses, rules }: Content, { kind, health, maxHealth }: Monster): number {
  return bosses.has(kind) ? Math.min(health, Math.floor(maxHealth * rules.bell.boss.bodyShare)) : health;
}

/** The share of its kind's HP that the called has: that of their health, or of a boss's stake, that is left. */
function hpShareOf(content: Content, { monster, standsFor }: Call): number {
  const { bodyShare, hpShare } = content.rules.bell.boss;
  const sum = (amountOf: (each: Monster) => number): number => standsFor.reduce((all, each) => all + amountOf(each), 0);
  const left = sum((each) => stakeOf(content, each)) / sum(({ maxHealth }) => maxHealth);
  return content.bosses.has(monster.kind) ? (left / bodyShare) * hpShare : left;
}

/** It brings their statuses, and one more if any of them is caught winding up. */
function statusesOf(play: Play, monsters: readonly Monster[]): Pick<Enemy, 'statuses' | 'givers'> {
  const { statuses, givers } = statusesIntoDuel(play, monsters);
  if (monsters.some(({ attack }) => attack?.phase === 'windup')) statuses[play.content.rules.bell.windupStatus] ??= 1;
  return { statuses, givers };
}

/** The duel face of one that stands for its kind. */
export function calledEnemy(play: Play, call: Call): Enemy {
  const { content, run } = play;
  const { monster, standsFor } = call;
  const { hpScale, attack } = content.rules.bell;
  const enemy = scaledEnemy(
    new WorldCore(play),
    { id: monster.id, monster: monster.kind, position: null, minion: false, cracked: crackedIntents(content, monster) },
    {
      hp: forAct(play, hpScale) * hpShareOf(content, call),
      intents: Math.min(attack.most, attack.share + attack.perFollower * (standsFor.length - 1)),
    },
  );
  const attacks = enemy.intents.filter(({ kind }) => kind === 'Attack');
  const { statuses, givers } = statusesOf(play, standsFor);
  return Object.assign(enemy, {
    called: true,
    standsFor: standsFor.map(({ id }) => id),
    statuses: { ...enemy.statuses, ...statuses },
    givers,
    intents: [attacks.length > 0 ? pick(run.rng.combat, attacks) : FEEBLE_ATTACK],
  });
}
