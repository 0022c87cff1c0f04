export { sweepDown, sweepSideways, sweepUp } from './sweep.ts';
export { FLOOR, Terrain, type Trait, terrainOf } from './terrain.ts';
