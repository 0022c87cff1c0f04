export { freePosition, monsterOf } from './positions.ts';
export { takePlaces } from './takePlaces.ts';
