export { type Comparison, tryOn } from './compare.ts';
export { equip, setHabit, unequip } from './equip.ts';
