export { generateMap, joinRooms, regionFor } from './generate.ts';
export { checkTemplate, spawnSpots } from './reachability.ts';
export { stateOf, trackRoom, triggeredRoom } from './rooms.ts';
export { isTraversable } from './traversal.ts';
export { warp, whyNotWarp } from './warp.ts';
