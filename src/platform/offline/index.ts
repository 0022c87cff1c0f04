export { installation } from './installation.ts';
export { keepUpToDate, offlineState, storeAnyway } from './updates.ts';
export { buildStamp, watchVersion } from './version.ts';
