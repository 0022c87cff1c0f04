export { isOnScreen } from './combat/index.ts';
export { perform } from './commands.ts';
export { logAt } from './devices/index.ts';
export {
  addHero,
  applyDeathPenalty,
  draftFrom,
  grantXp,
  heroFrom,
  maxSpiritOf,
  rollDraftDice,
  specFrom,
  statsOf,
} from './hero/index.ts';
export { createSim, hashWorld, restore, snapshot, startScenario } from './lifecycle.ts';
export { checkTemplate, generateMap, isTraversable } from './map/index.ts';
export { stepRunner, viewOf } from './movement/index.ts';
export { copyRunner, JumpGraph, type Link, repertoireOf, type Spot, steeringOf, tryMove } from './navigation/index.ts';
export { createCaches, type Sim } from './sim.ts';
export { step } from './step.ts';
export { Terrain } from './terrain/index.ts';
