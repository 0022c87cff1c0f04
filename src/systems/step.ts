import { type Command, type GameEvent, noSteering, type Screen, screenOf } from '../entities/index.ts';
import { resumeTime } from './cards/bell/index.ts';
import { advanceDuel, runDuelRooms } from './cards/duel/index.ts';
import { runEcho } from './cards/echo/index.ts';
import { perform } from './commands.ts';
import { coolAbilities } from './home/gear/index.ts';
import { bleed, growHungry, liveOneTick, regenerate, wearOffDebuffs } from './home/hero/index.ts';
import { hearVillagers } from './home/talk/index.ts';
import { moveOrCarryHero, trackRoom } from './place/dungeon/index.ts';
import { followHero, forgetPresses, moveHero } from './place/movement/index.ts';
import { streamLand } from './place/overworld/index.ts';
import { settle } from './reactions.ts';
import { fireActives, moveConjured } from './realtime/actives/index.ts';
import { openBossDoor, runBossRoom } from './realtime/boss/index.ts';
import {
  dropTargetIndex,
  indexTargets,
  runStatuses,
  touchSpikes,
  wearOffInvulnerability,
} from './realtime/combat/index.ts';
import { burnLanterns, crumbleLedges, rideRoofs, swingLogs, turnPages, watchTide } from './realtime/devices/index.ts';
import { ageMonsters, moveHazards, moveMonsters, spreadOut, trackDodges } from './realtime/monsters/index.ts';
import { attackWithWeapon, moveArrows } from './realtime/weapons/index.ts';
import {
  bringPrize,
  checkCompletion,
  reinforceAct,
  runHordeRooms,
  runRule,
  runSiege,
  runWilds,
  watchSecret,
} from './run/encounters/index.ts';
import { advanceEnding, comeHome, countTime, runClock, setOut, teachBell } from './run/flow/index.ts';
import { movePickups, openOffer } from './run/growth/index.ts';
import { type Play, playOf, type Sim, type Stage, stageOf } from './sim.ts';

/** What the hero's body does in one tick of real time, in a run or in the village. */
function liveAndMove(stage: Stage): void {
  liveOneTick(stage);
  moveOrCarryHero(stage);
  followHero(stage);
  streamLand(stage);
  coolAbilities(stage);
  wearOffDebuffs(stage);
  regenerate(stage);
}

/** These are calls and not a list, since most return at once, and the engine can then leave the calls out. */
function playRealTime(play: Play): void {
  countTime(play);
  runClock(play);
  wearOffInvulnerability(play);
  liveAndMove(play);
  rideRoofs(play);
  burnLanterns(play);
  turnPages(play);
  growHungry(play);
  bleed(play);
  touchSpikes(play);
  crumbleLedges(play);
  swingLogs(play);
  watchTide(play);
  trackRoom(play);
  checkCompletion(play);
  openBossDoor(play);
  runHordeRooms(play);
  runRule(play);
  watchSecret(play);
  teachBell(play);
  reinforceAct(play);
  runSiege(play);
  runWilds(play);
  ageMonsters(play);
  moveMonsters(play);
  runStatuses(play);
  spreadOut(play);
  indexTargets(play);
  attackWithWeapon(play);
  moveArrows(play);
  runEcho(play);
  fireActives(play);
  moveConjured(play);
  dropTargetIndex(play);
  moveHazards(play);
  trackDodges(play);
  movePickups(play);
  runBossRoom(play);
  runDuelRooms(play);
  bringPrize(play);
  openOffer(play);
  comeHome(play);
}

const IN_VILLAGE: readonly ((stage: Stage) => void)[] = [liveAndMove, hearVillagers, setOut];

/** What runs in one tick on each screen of a run, in order. */
const SYSTEMS: Record<Screen, readonly ((play: Play) => void)[]> = {
  title: [],
  play: [playRealTime],
  offer: [countTime],
  duel: [countTime, ageMonsters, advanceDuel],
  reward: [countTime, ageMonsters],
  relic: [countTime, ageMonsters],
  visit: [countTime],
  awakening: [countTime],
  dying: [(play) => moveHero(play, noSteering()), ageMonsters, advanceEnding],
  story: [],
  revive: [],
  result: [advanceEnding],
};

/** After the bell's turn, until the player moves: only deaths play out. */
const TIME_STOPPED = [countTime, ageMonsters];

/** The press that starts time again is played in the same tick. */
function stepRun(play: Play): void {
  const screen = screenOf(play.world);
  const { bell } = play.run;
  if (screen === 'play' && bell.isTimeStopped) resumeTime(play);
  for (const system of screen === 'play' && bell.isTimeStopped ? TIME_STOPPED : SYSTEMS[screen]) system(play);
}

/** Carries out the commands, then one tick. Returns all that happened. */
export function step(sim: Sim, commands: readonly Command[] = []): GameEvent[] {
  const events: GameEvent[] = [];
  for (const command of commands) events.push(...perform(sim, command));
  sim.world.tick += 1;
  const play = playOf(sim);
  const stage = play ?? stageOf(sim);
  if (play) stepRun(play);
  else if (stage) for (const system of IN_VILLAGE) system(stage);
  if (stage) forgetPresses(stage);
  return events.length === 0 ? settle(sim) : events.concat(settle(sim));
}
