export { adoptGraph, graphOf, JumpGraph, type Link, type Spot } from './jumpGraph.ts';
export { playMove, steeringOf } from './moves.ts';
