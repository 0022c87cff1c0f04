export { beginRecord, countsForProfile } from './counting.ts';
export { profileFacts } from './facts.ts';
export { keepRecord } from './keep.ts';
