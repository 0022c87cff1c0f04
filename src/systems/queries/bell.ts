/** The questions about the bell, and about a boss's masks. */
import { type CommandOf, type Monster, screenOf } from '../../entities/index.ts';
import { type Call, callsOf, type GroupResult, isFull, monstersInReach, reachOf } from '../cards/bell/index.ts';
import { bellOutlookOf } from '../cards/duel/index.ts';
import { type Mask, masksOn } from '../realtime/monsters/index.ts';
import { ask, type Seen } from '../sim.ts';

export interface BellState {
  /** Its charge, from 0 to 1. */
  share: number;
  isFull: boolean;
  /** From the hero's middle to the edge of a monster's box. */
  reachPx: number;
  /** The nearest first. Both lists are empty until it is full. */
  inReach: Monster[];
  /** Whom it would call now, the most dangerous first. */
  calls: Call[];
  canRing: boolean;
}

export function bellOf(seen: Seen): BellState | null {
  return ask<BellState | null>(seen, null, (play) => {
    const { run, world } = play;
    const inReach = isFull(run) ? monstersInReach(play) : [];
    return {
      share: run.bell.charge,
      isFull: isFull(run),
      reachPx: reachOf(play),
      inReach,
      calls: callsOf(play, inReach),
      canRing: inReach.length > 0 && screenOf(world) === 'play',
    };
  });
}

/** The bell's turn is over, and the room waits for the first steer or jump. The screen is `play`. */
export function isTimeStopped({ world }: Pick<Seen, 'world'>): boolean {
  return world.run?.bell.isTimeStopped === true && screenOf(world) === 'play';
}

/** What ending the bell's turn now, or just after that card or potion, does to each group. Empty in any other duel. */
export function bellOutlook(seen: Seen, after?: CommandOf<'playCard' | 'drinkPotion'>): GroupResult[] {
  return ask(seen, [], (play) => bellOutlookOf(play, after));
}

/** Of the boss that is being fought, in its body or in its duel. */
export function masksOf(seen: Seen): Mask[] {
  return ask(seen, [], ({ content, place }) => {
    const boss = place.monsters.find(({ kind, state }) => content.bosses.has(kind) && state !== 'dead');
    return boss ? masksOn(content, boss) : [];
  });
}
