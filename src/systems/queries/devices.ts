import type { Point } from '../../rules/geometry.ts';
import { footingOf, type Waters } from '../place/terrain/index.ts';
import { type Devices, devicesIn, logAt } from '../realtime/devices/index.ts';
import { ask, type Seen } from '../sim.ts';

export { beamOf, lanternAge, pageOf, roofShare, slapOf, wayOfPage } from '../realtime/devices/index.ts';

export function devicesOf(seen: Seen): Devices {
  return ask(seen, { lanterns: [], roofs: [], ledgers: [] }, devicesIn);
}

/** The place's pools and turtles as they are now, if it has any. */
export function watersOf(seen: Seen): Waters | null {
  return ask(seen, null, (play) => footingOf(play).waters);
}

/** Each swinging log and its pivot. `alpha` is how far the picture is into the next tick. */
export function logsOf(seen: Seen, alpha = 0): { pivot: Point; log: Point }[] {
  return ask(seen, [], ({ content, place, run }) =>
    place.pivots.map((pivot) => ({ pivot, log: logAt(content, pivot, run.clockTicks + alpha) })),
  );
}
