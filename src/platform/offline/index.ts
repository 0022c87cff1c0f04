export { installation } from './installation.ts';
export { keepUpToDate, offlineState } from './updates.ts';
export { buildStamp, watchVersion } from './version.ts';
