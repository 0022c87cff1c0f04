export { fireActives, type Halo, halosIn, moveConjured, recallActives } from './fire.ts';
export { totemRules } from './kinds/totem.ts';
export { levelOf, writtenLevel } from './levels.ts';
export { activeDamage } from './strike.ts';
export { ACTIVE_KINDS, type ActiveKinds, FORMS, kindOfActive } from './table.ts';
