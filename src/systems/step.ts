import { type Command, type GameEvent, noSteering, type Screen, screenOf } from '../entities/index.ts';
import { fireActives, moveShots } from './actives/index.ts';
import { moveHazards, swingWeapon, touchSpikes, wearOffInvulnerability } from './combat/index.ts';
import { perform } from './commands.ts';
import { advanceDuel, runDuelRooms } from './duel/index.ts';
import { checkCompletion, runHordeRooms } from './encounters/index.ts';
import { movePickups, openOffer } from './growth/index.ts';
import { trackRoom } from './map/index.ts';
import { ageMonsters, moveMonsters, spreadOut } from './monsters/index.ts';
import { followHero, forgetPresses, moveHero } from './movement/index.ts';
import { settle } from './reactions.ts';
import { advanceEnding, countTime, runClock } from './run/index.ts';
import { type Play, playOf, type Sim } from './sim.ts';

/** What runs in one tick on each screen, in order. */
const SYSTEMS: Record<Screen, readonly ((play: Play) => void)[]> = {
  title: [],
  play: [
    countTime,
    runClock,
    wearOffInvulnerability,
    moveHero,
    followHero,
    touchSpikes,
    trackRoom,
    checkCompletion,
    runHordeRooms,
    ageMonsters,
    moveMonsters,
    spreadOut,
    swingWeapon,
    fireActives,
    moveShots,
    moveHazards,
    movePickups,
    runDuelRooms,
    openOffer,
  ],
  offer: [countTime],
  duel: [countTime, ageMonsters, advanceDuel],
  reward: [countTime, ageMonsters],
  dying: [(play) => moveHero(play, noSteering()), ageMonsters, advanceEnding],
  result: [advanceEnding],
};

/** Carries out the commands, then one tick. Returns all that happened. */
export function step(sim: Sim, commands: readonly Command[] = []): GameEvent[] {
  const commanded = commands.flatMap((command) => perform(sim, command));
  sim.world.tick += 1;
  const play = playOf(sim);
  if (play) {
    for (const system of SYSTEMS[screenOf(sim.world)]) system(play);
    forgetPresses(play);
  }
  return [...commanded, ...settle(sim)];
}
