export { sealRoom, unsealRoom } from './barriers.ts';
export { boxesInReach, leaveEliteChest, openBoxes, placeChest } from './boxes.ts';
export { checkCompletion, hordeProgress, hordeStates, openExit } from './completion.ts';
export { noteHurt, runHordeRooms, strikeFromPack } from './horde.ts';
export { bringPrize, isPrizeReplaced } from './prizes.ts';
export { countReinforcementKill, reinforceAct } from './roaming.ts';
export { runWilds } from './wilds.ts';
