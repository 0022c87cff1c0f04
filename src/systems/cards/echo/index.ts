export { isSpent, strengthOf } from './beats.ts';
export { statusesAfterDuel, statusesIntoDuel, statusesOutOfDuel } from './carry.ts';
export { blockNeeded } from './effects.ts';
export { type EchoPart, echoFace } from './face.ts';
export { countBrokenShield, endFight, runEcho } from './playing.ts';
export { hasFoeInRange } from './roomField.ts';
export { actScale } from './scale.ts';
export { dearestTurnOf, echoBellTurn, echoOfTurn, noteDearestTurn, takeEcho } from './turns.ts';
export { echoWorth } from './worth.ts';
