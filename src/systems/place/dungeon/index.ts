export { generateMap, joinRooms } from './generate.ts';
export { checkTemplate, spawnSpots } from './reachability.ts';
export { stateOf, trackRoom, triggeredRoom } from './rooms.ts';
export { bossAhead, bossFor, isRoute, regionFor, regionOnRoute, regionTaken, routeThrough } from './route.ts';
export { isTraversable } from './traversal.ts';
export { warp, whyNotWarp } from './warp.ts';
