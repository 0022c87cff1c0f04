export { perform } from './commands.ts';
export {
  addHero,
  applyDeathPenalty,
  draftFrom,
  grantXp,
  heroFrom,
  maxSpiritOf,
  refill,
  rollDraftDice,
  settleAmmo,
  specFrom,
  statsOf,
} from './home/hero/index.ts';
export { creditDeeds } from './home/record/index.ts';
export { KINDS } from './kinds.ts';
export { createSim, hashWorld, restore, snapshot, startScenario } from './lifecycle.ts';
export { checkTemplate, generateMap, isTraversable } from './place/dungeon/index.ts';
export { isInView, stepRunner, viewOf } from './place/movement/index.ts';
export {
  copyRunner,
  JumpGraph,
  type Link,
  repertoireOf,
  type Spot,
  steeringOf,
  tryMove,
} from './place/navigation/index.ts';
export { arriveInWilds } from './place/overworld/index.ts';
export { Terrain, Waters } from './place/terrain/index.ts';
export { isOnScreen } from './realtime/combat/index.ts';
export { logAt } from './realtime/devices/index.ts';
export { enterAct } from './run/flow/index.ts';
export { hashRun, runOnly } from './runOnly.ts';
export { createCaches, type Sim } from './sim.ts';
export { step } from './step.ts';
