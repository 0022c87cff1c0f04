export { fireActives, type Halo, halosIn, moveConjured, recallActives } from './fire.ts';
export type { Stance } from './kind.ts';
export { totemRules } from './kinds/totem.ts';
export { behavioursOf, levelOf, writtenLevel } from './levels.ts';
export { ACTIVE_KINDS, type ActiveKinds, FORMS, kindOfActive } from './table.ts';
