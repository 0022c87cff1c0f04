export { sweepDown, sweepSideways, sweepUp } from './sweep.ts';
export { FLOOR, footingOf, SHARP, Terrain, type Trait, terrainOf } from './terrain.ts';
