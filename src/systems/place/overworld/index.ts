export { arriveAt, arriveInWilds, arriveOnFoot } from './arrive.ts';
export { metresAt, xAtMetres } from './distance.ts';
export { streamLand, villageSpot } from './window.ts';
