import { type Command, type GameEvent, noSteering, type Screen, screenOf } from '../entities/index.ts';
import { coolAbilities } from './abilities/index.ts';
import { fireActives, moveConjured } from './actives/index.ts';
import { openBossDoor, runBossRoom } from './boss/index.ts';
import { moveHazards, touchSpikes, wearOffInvulnerability } from './combat/index.ts';
import { perform } from './commands.ts';
import { crumbleLedges, swingLogs } from './devices/index.ts';
import { advanceDuel, runDuelRooms } from './duel/index.ts';
import { checkCompletion, reinforceAct, runHordeRooms } from './encounters/index.ts';
import { movePickups, openOffer } from './growth/index.ts';
import { bleed, growHungry, liveOneTick, regenerate, wearOffDebuffs } from './hero/index.ts';
import { streamLand } from './land/index.ts';
import { trackRoom } from './map/index.ts';
import { ageMonsters, moveMonsters, spreadOut } from './monsters/index.ts';
import { followHero, forgetPresses, moveHero } from './movement/index.ts';
import { settle } from './reactions.ts';
import { advanceEnding, comeHome, countTime, runClock, setOut } from './run/index.ts';
import { type Play, playOf, type Sim, type Stage, stageOf } from './sim.ts';
import { attackWithWeapon, moveArrows } from './weapons/index.ts';
import { runWilds } from './wilds/index.ts';

/** What the hero's body does in one tick of real time, in a run or in the village. */
const BODY = [liveOneTick, moveHero, followHero, streamLand, coolAbilities, wearOffDebuffs, regenerate];

const IN_VILLAGE: readonly ((stage: Stage) => void)[] = [...BODY, setOut];

/** What runs in one tick on each screen of a run, in order. */
const SYSTEMS: Record<Screen, readonly ((play: Play) => void)[]> = {
  title: [],
  play: [
    countTime,
    runClock,
    wearOffInvulnerability,
    ...BODY,
    growHungry,
    bleed,
    touchSpikes,
    crumbleLedges,
    swingLogs,
    trackRoom,
    checkCompletion,
    openBossDoor,
    runHordeRooms,
    reinforceAct,
    runWilds,
    ageMonsters,
    moveMonsters,
    spreadOut,
    attackWithWeapon,
    moveArrows,
    fireActives,
    moveConjured,
    moveHazards,
    movePickups,
    runBossRoom,
    runDuelRooms,
    openOffer,
    comeHome,
  ],
  offer: [countTime],
  duel: [countTime, ageMonsters, advanceDuel],
  reward: [countTime, ageMonsters],
  visit: [countTime],
  awakening: [countTime],
  dying: [(play) => moveHero(play, noSteering()), ageMonsters, advanceEnding],
  revive: [],
  result: [advanceEnding],
};

/** Carries out the commands, then one tick. Returns all that happened. */
export function step(sim: Sim, commands: readonly Command[] = []): GameEvent[] {
  const events: GameEvent[] = [];
  for (const command of commands) events.push(...perform(sim, command));
  sim.world.tick += 1;
  const play = playOf(sim);
  const stage = play ?? stageOf(sim);
  if (play) for (const system of SYSTEMS[screenOf(sim.world)]) system(play);
  else if (stage) for (const system of IN_VILLAGE) system(stage);
  if (stage) forgetPresses(stage);
  events.push(...settle(sim));
  return events;
}
