export { hurtByDevice, landBlow, touchSpikes, wearOffInvulnerability } from './blows.ts';
export { breakHazard, cancelAttacks, clearHazards } from './hazards.ts';
export { canHeal, giveStatus, wearOffStatuses } from './statuses.ts';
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
