export { castWard, coolAbilities, invoke, isArmedFor, isReadyFor } from './abilities.ts';
export { type Comparison, tryOn } from './compare.ts';
export { equip, setHabit, unequip } from './equip.ts';
export { gearToWake, quietRemovedGear, wakeGear } from './powers.ts';
