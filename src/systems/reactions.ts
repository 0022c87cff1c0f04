import type { EventOf, EventType, GameEvent } from '../entities/index.ts';
import {
  announceFilled,
  chargeByDodge,
  chargeByEcho,
  chargeByKill,
  chargeByMiss,
  clearSpiritSpent,
  countExtraDodges,
  noteSpiritLost,
  noteSpiritPaid,
  refundSpirit,
} from './cards/bell/index.ts';
import { noteAddedCard, noteBound, restartIdleWait } from './cards/duel/index.ts';
import { countBrokenShield, echoBellTurn, echoDodge, echoKill, endFight, noteDearestTurn } from './cards/echo/index.ts';
import { answerWithTriggers, welcomeRelic } from './cards/effects/index.ts';
import { castWard, quietRemovedGear, wakeGear } from './home/gear/index.ts';
import { earnKillXp, noteCombat } from './home/hero/index.ts';
import { keepRecord } from './home/record/index.ts';
import { greetReturn, speakAtEntrance, speakAtFall, speakWhenFound, speakWhenFreed } from './home/talk/index.ts';
import { leavePurse } from './home/village/index.ts';
import { claimBossSpoils, liftBossBarriers } from './realtime/boss/index.ts';
import { meetLineup, meetMonster } from './realtime/monsters/index.ts';
import { gatherArrows } from './realtime/weapons/index.ts';
import {
  countForRule,
  countReinforcementKill,
  leaveEliteChest,
  leaveMimicsHoard,
  noteHurt,
  strikeFromPack,
  welcomeHome,
} from './run/encounters/index.ts';
import { countKill, endLesson, followFirstRing, pauseForLesson, startDying } from './run/flow/index.ts';
import {
  announceBossRelics,
  countInReward,
  drawInAllPickups,
  dropDuelPrize,
  dropPickups,
  growFromChest,
  noteLostPotion,
} from './run/growth/index.ts';
import { beginTally, callVerdict, judgeRest, tallyFight } from './run/story/index.ts';
import { claimTreasure, noted } from './run/visits/index.ts';
import { type Play, playOf, type Sim } from './sim.ts';

type Reactions = { [Type in EventType]?: readonly ((play: Play, event: EventOf<Type>) => void)[] };

/** How features answer each other's events, without knowing of each other. */
const REACTIONS: Reactions = {
  monsterDied: [
    strikeFromPack,
    countKill,
    countReinforcementKill,
    dropPickups,
    leaveMimicsHoard,
    earnKillXp,
    chargeByKill,
    echoKill,
  ],
  monsterHurt: [noteCombat, meetMonster],
  windupStarted: [meetMonster, castWard],
  heroHurt: [noteCombat, noteHurt],
  spiritHurt: [noteCombat, noteHurt, noteSpiritLost],
  lifePaid: [noteSpiritPaid],
  bellFilled: [pauseForLesson],
  bellRung: [countForRule],
  attackDodged: [countForRule, chargeByDodge, echoDodge, countExtraDodges],
  bellCharged: [announceFilled],
  echoBell: [chargeByEcho],
  attackRolled: [chargeByMiss],
  cardPlayed: [restartIdleWait],
  potionDrunk: [restartIdleWait],
  duelHit: [noteCombat],
  monsterBound: [noteBound],
  cardAdded: [noteAddedCard],
  relicGained: [noted(welcomeRelic)],
  rewardChosen: [announceBossRelics],
  goldGained: [countInReward],
  potionLost: [noteLostPotion],
  itemEquipped: [quietRemovedGear],
  itemUnequipped: [quietRemovedGear],
  actStarted: [endFight, wakeGear],
  shieldBroke: [countBrokenShield],
  turnEnded: [noteDearestTurn],
  roomSealed: [endFight, castWard, clearSpiritSpent],
  roomSecured: [drawInAllPickups, gatherArrows, refundSpirit, endLesson],
  bossBroken: [gatherArrows, refundSpirit],
  boxOpened: [growFromChest, claimTreasure],
  duelStarted: [meetLineup, castWard],
  bossAppeared: [beginTally, speakAtEntrance],
  bossBeaten: [callVerdict, speakAtFall],
  duelWon: [liftBossBarriers, judgeRest, claimBossSpoils, leaveEliteChest, dropDuelPrize],
  duelEnded: [echoBellTurn, followFirstRing],
  heroDied: [startDying],
  runEnded: [leavePurse, welcomeHome, greetReturn],
  personFound: [speakWhenFound],
  personFreed: [speakWhenFreed],
};

/** The play is looked up afresh for each answer, since the last one may have changed the place or ended the run. */
function answer<Event>(sim: Sim, reaction: (play: Play, event: Event) => void, event: Event): void {
  const play = playOf(sim);
  if (play) reaction(play, event);
}

function react<Type extends EventType>(sim: Sim, event: EventOf<Type>): void {
  const reactions: readonly ((play: Play, event: EventOf<Type>) => void)[] = REACTIONS[event.type] ?? [];
  keepRecord(sim, event as GameEvent);
  tallyFight(sim, event as GameEvent);
  for (const reaction of reactions) answer(sim, reaction, event);
  answer(sim, answerWithTriggers, event as GameEvent);
}

/** Lets every event be answered, those that the answers cause too, and hands them all over. */
export function settle(sim: Sim): GameEvent[] {
  if (sim.events.length === 0) return [];
  for (const event of sim.events) react(sim, event);
  return sim.events.splice(0);
}
