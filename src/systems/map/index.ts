export { generateMap, joinRooms } from './generate.ts';
export { checkTemplate, isTraversable, spawnSpots } from './reachability.ts';
export { stateOf, trackRoom, triggeredRoom } from './rooms.ts';
export { warp, whyNotWarp } from './warp.ts';
