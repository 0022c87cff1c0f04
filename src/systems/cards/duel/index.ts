export { bellOutlookOf, type Preview, previewOf, spiritAtRisk } from './forecast.ts';
export { noteBound } from './marks.ts';
export { callToDuel, placeLineups, runDuelRooms, startDuel } from './opening.ts';
export { announceLostDuel, chooseReward } from './reward.ts';
export { advanceDuel, isPacing, noteAddedCard, playMove, restartIdleWait } from './running.ts';
