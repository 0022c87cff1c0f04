export { isSpent, strengthOf } from './beats.ts';
export { statusesAfterDuel, statusesIntoDuel, statusesOutOfDuel } from './carry.ts';
export { blockNeeded, renewEcho } from './effects.ts';
export { type EchoPart, echoFace } from './face.ts';
export { countBrokenShield, echoDodge, echoKill, endFight, runEcho } from './playing.ts';
export { hasFoeInRange, RoomField } from './roomField.ts';
export { actScale, mostStacks } from './scale.ts';
export { dearestTurnOf, echoBellTurn, echoOfTurn, noteDearestTurn, takeEcho } from './turns.ts';
export { echoWorth } from './worth.ts';
