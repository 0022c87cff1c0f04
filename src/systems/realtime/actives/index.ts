export { fireActives, recallActives } from './fire.ts';
export { type Halo, halosIn } from './halos.ts';
export { levelOf, writtenLevel } from './levels.ts';
export { moveConjured } from './move.ts';
