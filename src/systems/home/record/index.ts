export { CLASS_RECORD, classRecordOf } from './classRecord.ts';
export { beginRecord, countInto, countOf, countsForProfile } from './counting.ts';
export { creditDeeds, type DeedProgress, deedsDoneInRun, deedsOf, lockedNow, nearestDeeds } from './deeds.ts';
export { profileFacts } from './facts.ts';
export { feedsOf } from './feeds.ts';
export { keepRecord } from './keep.ts';
