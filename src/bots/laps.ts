import { distance, minBy, type Point } from '../rules/geometry.ts';
import { TILE } from '../rules/units.ts';
import type { Ground } from './ground.ts';

/** A lap keeps low: a pixel of height counts as this much less length. */
const HEIGHT_COUNTS = 0.5;

/** Runs from one end of a sealed room to the other and back, whatever is in it. */
export class Laps {
  private heading = 1;
  private lap: { graph: Ground['graph']; end: Point } | null = null;

  endAhead({ graph }: Ground, feet: Point): Point | undefined {
    if (this.lap?.graph === graph && distance(feet, this.lap.end) > TILE) return this.lap.end;
    this.heading = -this.heading;
    const here = graph.spotFor(feet);
    const end = here && minBy(graph.roundTripsFrom(here), ({ x, y }) => -x * this.heading - y * HEIGHT_COUNTS);
    this.lap = end ? { graph, end } : null;
    return end;
  }
}
