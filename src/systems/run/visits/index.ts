export type { Yield } from './changes.ts';
export { dealEvents } from './omens.ts';
export { hostOf, type OpenOption, optionsAt } from './options.ts';
export { applyNoted, noted } from './outcome.ts';
export { chooseOption, claimTreasure, endVisit, startVisit } from './visit.ts';
