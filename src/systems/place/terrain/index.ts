export { sweepDown, sweepSideways, sweepUp } from './sweep.ts';
export { footingOf, SHARP, Terrain, terrainOf } from './terrain.ts';
