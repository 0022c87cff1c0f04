export { endTurn, hurry, playCard, targetEnemy } from './commands.ts';
export { deckFor, faceAt } from './deck.ts';
export { intentOf } from './fighters.ts';
export { placeLineups, runDuelRooms, startDuel } from './opening.ts';
export { type CardPreview, spiritAtRisk, tryCard } from './preview.ts';
export { chooseReward } from './reward.ts';
export { advanceDuel } from './turns.ts';
