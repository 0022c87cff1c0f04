export { sweepDown, sweepSideways, sweepUp } from './sweep.ts';
export { Terrain, terrainOf } from './terrain.ts';
