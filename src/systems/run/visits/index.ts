export type { Yield } from './changes.ts';
export { type Host, hostOf, type OpenOption, optionsAt } from './options.ts';
export { applyNoted, noted } from './outcome.ts';
export { eventFor } from './stock.ts';
export { chooseOption, claimTreasure, endVisit, startVisit } from './visit.ts';
