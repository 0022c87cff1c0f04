export { freePosition, monsterOf, openFloor } from './positions.ts';
export { takePlaces } from './takePlaces.ts';
