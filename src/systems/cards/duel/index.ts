export { calledByBell, ringBell, setBell, winBackBody } from './bell.ts';
export { type Preview, previewOf, spiritAtRisk } from './forecast.ts';
export { callToDuel, placeLineups, runDuelRooms, startDuel } from './opening.ts';
export { chooseReward } from './reward.ts';
export { advanceDuel, isPacing, noteAddedCard, playMove } from './running.ts';
