export { answerBell, type GroupResult, resultsOf } from './answer.ts';
export { type Call, callsOf, monstersInReach, reachOf } from './calls.ts';
export {
  announceFilled,
  chargeBell,
  chargeByDodge,
  chargeByEcho,
  chargeByKill,
  chargeByMiss,
  isFull,
} from './charge.ts';
export { countExtraDodges } from './extraDodges.ts';
export { clearSpiritSpent, noteSpiritLost, noteSpiritPaid, refundSpirit } from './price.ts';
export { ringBell, whyNotRing } from './ring.ts';
export { resumeTime } from './time.ts';
