import type { EventOf, EventType, GameEvent } from '../entities/index.ts';
import { castWard } from './abilities/index.ts';
import { claimBossSpoils, liftBossBarriers } from './boss/index.ts';
import { countReinforcementKill, leaveEliteChest, strikeFromPack } from './encounters/index.ts';
import { drawInAllPickups, dropPickups, raiseFromChest } from './growth/index.ts';
import { blessedBy, earnKillXp, noteCombat } from './hero/index.ts';
import { meetLineup, meetMonster } from './monsters/index.ts';
import { countKill, startDying } from './run/index.ts';
import { type Play, playOf, type Sim } from './sim.ts';
import { gatherArrows } from './weapons/index.ts';

type Reactions = { [Type in EventType]?: readonly ((play: Play, event: EventOf<Type>) => void)[] };

/** How features answer each other's events, without knowing of each other. */
const REACTIONS: Reactions = {
  monsterDied: [strikeFromPack, countKill, countReinforcementKill, dropPickups, earnKillXp],
  monsterHurt: [noteCombat, meetMonster],
  windupStarted: [meetMonster, castWard],
  heroHurt: [noteCombat],
  spiritHurt: [noteCombat],
  duelHit: [noteCombat],
  roomSealed: [castWard],
  roomSecured: [drawInAllPickups, gatherArrows, blessedBy('quartersOnSecure')],
  bossBroken: [gatherArrows],
  boxOpened: [raiseFromChest, blessedBy('spiritOnBox')],
  duelStarted: [meetLineup, castWard],
  duelWon: [liftBossBarriers, claimBossSpoils, leaveEliteChest, blessedBy('spiritOnDuelWin')],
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
