import { type MarketDevices, marketOf } from '../realtime/devices/index.ts';
import { ask, type Seen } from '../sim.ts';

export { beamOf, lanternAge, roofShare } from '../realtime/devices/index.ts';

const NONE: Readonly<MarketDevices> = { lanterns: [], roofs: [] };

/** The map's lantern ledges and moving roofs. */
export function marketDevicesOf(seen: Seen): MarketDevices {
  return ask(seen, NONE, marketOf);
}
