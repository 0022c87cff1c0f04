export { moveShots } from './darts.ts';
export { fireActives, orbitsIn, recallActives } from './fire.ts';
