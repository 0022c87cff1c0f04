export { gatherArrows, moveArrows } from './bow.ts';
export { attackWithWeapon } from './swing.ts';
