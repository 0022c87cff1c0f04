export { adoptGraph, graphOf, JumpGraph, type Link, type Spot } from './jumpGraph.ts';
export { copyRunner, playMove, steeringOf, tryMove } from './moves.ts';
export { repertoireOf } from './rehearsal.ts';
