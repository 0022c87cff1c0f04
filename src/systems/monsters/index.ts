export { isOneOfLastFew } from './conditions.ts';
export { ageMonsters, moveMonsters } from './mind.ts';
export { spawnMonster } from './spawn.ts';
export { spreadOut } from './spread.ts';
