export { installation } from './installation.ts';
export { keepUpToDate, offlineState } from './updates.ts';
export { watchVersion } from './version.ts';
