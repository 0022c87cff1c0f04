export { type Devices, devicesIn } from './devices.ts';
export { beamOf, burnLanterns, lanternAge } from './lanterns.ts';
export { crumbleLedges } from './ledges.ts';
export { logAt, pivotsOf, swingLogs } from './logs.ts';
export { pageOf, slapOf, turnPages, wayOfPage } from './pages.ts';
export { rideRoofs, roofShare } from './roofs.ts';
export { watchTide } from './tide.ts';
