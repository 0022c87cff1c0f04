/** The questions about the run and its act. */
import type { Content } from '../../content/index.ts';
import { type Monster, type Refusal, type Run, screenOf } from '../../entities/index.ts';
import { TICK_MS } from '../../rules/units.ts';
import { regionTaken, whyNotWarp } from '../place/dungeon/index.ts';
import { bossOf, leftForBossDoor } from '../realtime/boss/index.ts';
import { exposureOf } from '../realtime/combat/index.ts';
import { isDownToLastFew, isOneOfLastFew } from '../realtime/monsters/index.ts';
import { hordeStates, isPrizeReplaced } from '../run/encounters/index.ts';
import { type Usable, usableFor, type WayDown, wayDown } from '../run/flow/index.ts';
import { embersNeeded } from '../run/growth/index.ts';
import { actOf, ask, type Seen, stageOf, watched } from '../sim.ts';

/** What the interact button would use. It is null while the button would ring the bell. */
export function usableInReach(seen: Seen): Usable | null {
  const stage = stageOf(watched(seen));
  return stage && screenOf(seen.world) === 'play' ? usableFor(stage) : null;
}

/** The region of the act that a descent has reached, also once its result is shown over the village. */
export function regionReached(content: Content, run: Run): string {
  return regionTaken(run.route, actOf({ content, run }));
}

/** Where the stair leads. */
export function nextAct({ content, world: { run } }: Seen): WayDown | null {
  return run && wayDown({ content, run });
}

export function lanternProgress(seen: Seen): { embers: number; needed: number } {
  return ask(seen, { embers: 0, needed: 1 }, (play) => ({
    embers: play.run.lantern.embers,
    needed: embersNeeded(play),
  }));
}

/** Rooms that have gone quiet no longer count among the hordes. */
export function actProgress(seen: Seen): { secured: number; hordes: number; clockLeftMs: number } {
  return ask(seen, { secured: 0, hordes: 0, clockLeftMs: 0 }, (play) => ({
    secured: hordeStates(play).filter(({ status }) => status === 'secured').length,
    hordes: hordeStates(play).filter(({ status }) => status !== 'quiet').length,
    clockLeftMs: Math.max(0, actOf(play).timeLimitMs - play.run.clockTicks * TICK_MS),
  }));
}

export function hasNoRoomForPrize(seen: Seen, prize: string): boolean {
  return ask(seen, false, (play) => isPrizeReplaced(play, prize));
}

export function lastMonsters(seen: Seen): Monster[] {
  if (!isDownToLastFew(seen)) return [];
  return ask(seen, [], (play) => play.place.monsters.filter((monster) => isOneOfLastFew(play, monster)));
}

/** Why choosing that room on the map would be refused; null if it would warp. */
export function warpRefusal(seen: Seen, room: number): Refusal | null {
  return ask<Refusal | null>(seen, 'notNow', (play) => whyNotWarp(play, room));
}

/** How many more horde rooms (with room encounters off, kills) open the boss's door; 0 once it is open. */
export function leftUntilBoss(seen: Seen): number {
  return ask(seen, 0, leftForBossDoor);
}

/** The boss whose body is being fought. */
export function bossInFight(seen: Seen): Monster | undefined {
  return ask(seen, undefined, bossOf);
}

/** What the hits on its body are multiplied by at this moment. */
export function bossExposure(seen: Seen, boss: Monster): number {
  return ask(seen, 1, (play) => exposureOf(play, boss));
}
