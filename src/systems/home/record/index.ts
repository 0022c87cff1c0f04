export { beginRecord, countInto, countsForProfile } from './counting.ts';
export { profileFacts } from './facts.ts';
export { feedsOf } from './feeds.ts';
export { keepRecord } from './keep.ts';
