export { sweepDown, sweepSideways, sweepUp } from './sweep.ts';
export { FLOOR, footingOf, Terrain, type Trait, terrainOf } from './terrain.ts';
