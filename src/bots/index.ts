export { createPilot } from './pilot.ts';
export { playRun } from './playRun.ts';
export { BOT_NAMES } from './profiles.ts';
