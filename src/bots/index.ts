export { createPilot } from './pilot.ts';
export { playRun, type RunOptions } from './playRun.ts';
export { BOT_NAMES } from './profiles.ts';
