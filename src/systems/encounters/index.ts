export { boxesInReach, openBoxes } from './boxes.ts';
export { checkCompletion, hordeStates } from './completion.ts';
export { runHordeRooms, strikeFromPack } from './horde.ts';
