export { hurtByDevice, landBlow, touchSpikes, wearOffInvulnerability } from './blows.ts';
export { breakHazard, cancelAttacks, clearHazards, moveHazards } from './hazards.ts';
export {
  boxOf,
  distanceToHeart,
  gapTo,
  hasTarget,
  heartOf,
  isOnScreen,
  isTarget,
  killMonster,
  nearest,
  targetsIn,
  targetsOf,
  type Wound,
  woundMonster,
} from './wounds.ts';
