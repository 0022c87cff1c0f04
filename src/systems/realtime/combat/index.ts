export { gainShields, hurtByDevice, landBlow, touchSpikes, wearOffInvulnerability } from './blows.ts';
export { hastenActives } from './cooldowns.ts';
export { exposureOf, hasMinions, isFacedByHero, isInState, multiplierNow } from './exposure.ts';
export { breakHazard, cancelAttacks, clearHazards } from './hazards.ts';
export { isFrozenSolid, runStatuses } from './statusDamage.ts';
export {
  addStacks,
  advanceStatuses,
  canHeal,
  countsDamage,
  heldStatus,
  isFrozen,
  loseStacks,
  multiplierOf,
  perStack,
  type StatusBearer,
  stacksOf,
} from './statuses.ts';
export {
  boxOf,
  distanceToMiddle,
  dropTargetIndex,
  gapTo,
  hasTarget,
  indexTargets,
  isOnScreen,
  monsterMiddle,
  nearest,
  overlapsMonster,
  targetsIn,
  targetsNear,
  targetsOf,
} from './targets.ts';
export { killMonster, type Wound, woundMonster } from './wounds.ts';
