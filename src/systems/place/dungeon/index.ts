export { moveOrCarryHero } from './draught.ts';
export { generateMap, joinRooms } from './generate.ts';
export { dealPrizes } from './prizes.ts';
export { checkTemplate, justInside, roomyFloor, sealedGraph, spawnSpots } from './reachability.ts';
export { dealRules } from './roomRules.ts';
export { reveal, stateOf, trackRoom, triggeredRoom } from './rooms.ts';
export {
  bossAhead,
  bossFor,
  isRoute,
  mapStream,
  openRegions,
  regionFor,
  regionOnRoute,
  regionTaken,
  routeThrough,
} from './route.ts';
export { isTraversable } from './traversal.ts';
export { warp, whyNotWarp } from './warp.ts';
