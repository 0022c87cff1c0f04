import type { EventOf, EventType, GameEvent } from '../entities/index.ts';
import { strikeFromPack } from './encounters/index.ts';
import { drawInAllPickups, dropPickups } from './growth/index.ts';
import { countKill, startDying } from './run/index.ts';
import { type Play, playOf, type Sim } from './sim.ts';

type Reactions = { [Type in EventType]?: readonly ((play: Play, event: EventOf<Type>) => void)[] };

/** How features answer each other's events, without knowing of each other. */
const REACTIONS: Reactions = {
  monsterDied: [strikeFromPack, countKill, dropPickups],
  roomSecured: [drawInAllPickups],
  heroDied: [startDying],
};

function react<Type extends EventType>(sim: Sim, event: EventOf<Type>): void {
  for (const reaction of REACTIONS[event.type] ?? []) {
    const play = playOf(sim);
    if (play) reaction(play, event);
  }
}

/** Lets every event be answered, those that the answers cause too, and hands them all over. */
export function settle(sim: Sim): GameEvent[] {
  for (const event of sim.events) react(sim, event);
  return sim.events.splice(0);
}
