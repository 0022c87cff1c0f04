export { beginRecord, countInto, countsForProfile } from './counting.ts';
export { profileFacts } from './facts.ts';
export { keepRecord } from './keep.ts';
export { feedsOf } from './feeds.ts';
