export { calledByBell, ringBell, setBell, winBackBody } from './bell.ts';
export { endTurn, playCard, targetEnemy, whyNotAfford } from './commands.ts';
export { followEnemyRules, ruleOf } from './intents.ts';
export { callToDuel, placeLineups, runDuelRooms, startDuel } from './opening.ts';
export { chooseReward } from './reward.ts';
export { advanceDuel, checkVictory, isPacing } from './turns.ts';
