export { staysInColumns, sweepDown, sweepSideways, sweepUp } from './sweep.ts';
export { footingOf, isDeviceMark, Terrain, TRAIT, type Trait, terrainOf } from './terrain.ts';
export { Waters } from './waters.ts';
