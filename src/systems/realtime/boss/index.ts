export { bossSeals, leftForBossDoor, openBossDoor } from './door.ts';
export { bossOf, liftBossBarriers, runBossRoom } from './fight.ts';
export { claimBossSpoils } from './spoils.ts';
