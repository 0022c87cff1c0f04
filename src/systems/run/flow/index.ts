export { setAssists } from './assists.ts';
export { dailyDateOf, dailyHero, startDaily } from './daily.ts';
export { acceptDeath, advanceEnding, closeRun, giveUp, keptOnDeath, startDying } from './ending.ts';
export { interact, type Usable, usableFor } from './interact.ts';
export { setUpScenario } from './scenario.ts';
export { startRun } from './start.ts';
export { countKill, countTime, runClock } from './tally.ts';
export { comeHome, setOut } from './trip.ts';
export { activateItem } from './useItem.ts';
