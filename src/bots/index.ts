export { type CareerOptions, type CareerRun, playCareer } from './career/career.ts';
export type { EchoInfluence } from './duel/plan.ts';
export { echoInfluenceOn } from './echoInfluence.ts';
export { createPilot } from './pilot.ts';
export { type DuelOptions, type Lineup, lineupsOf, playDuel } from './playDuel.ts';
export { playRun, type RunOptions, type RunResult } from './playRun.ts';
export { BOT_NAMES } from './profiles.ts';
export { redealt, typicalScenarioOf } from './typical.ts';
export { nextOutfitChoice, nextRescue } from './village.ts';
