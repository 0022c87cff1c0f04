export { gainShields, hurtByDevice, landBlow, touchSpikes, wearOffInvulnerability } from './blows.ts';
export { breakHazard, cancelAttacks, clearHazards } from './hazards.ts';
export { runStatuses } from './statusDamage.ts';
export {
  addStacks,
  advanceStatuses,
  canHeal,
  countsDamage,
  heldStatus,
  loseStacks,
  multiplierOf,
  perStack,
  type StatusBearer,
  stacksOf,
} from './statuses.ts';
export {
  boxOf,
  distanceToMiddle,
  gapTo,
  hasTarget,
  isOnScreen,
  isTarget,
  killMonster,
  monsterMiddle,
  nearest,
  targetsIn,
  targetsOf,
  type Wound,
  woundMonster,
} from './wounds.ts';
