export { type BestiaryEntry, describeMonster, meetLineup, meetMonster } from './bestiary.ts';
export { isOneOfLastFew } from './conditions.ts';
export { ageMonsters, moveMonsters } from './mind.ts';
export { reinforce } from './reinforce.ts';
export { spawnMonster } from './spawn.ts';
export { spreadOut } from './spread.ts';
