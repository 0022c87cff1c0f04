export { crumbleLedges } from './ledges.ts';
export { logAt, pivotsOf, swingLogs } from './logs.ts';
