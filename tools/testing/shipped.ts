import { openActs } from '../../src/content/index.ts';
import { type Tuning, tuned } from './content.ts';
import { ACTS } from './props.ts';

/** As a scenario's tuning, it plays on `data/` instead of the frozen pack. Other changes may go beside it. */
export const SHIPPED: Tuning = { base: 'data' };

/** The game's own content: for sweeps of all that ships, for the fixed numbers, and for what meets a build. */
export const shipped = tuned(SHIPPED);

/** The regions of a descent, each as a scenario names it. */
export const REGIONS = openActs(shipped).flatMap(({ number, regions }) =>
  regions.map((region) => ({ act: number, region })),
);

/** Where what is fixed about an act is tested: each act of the frozen pack, and each region that ships. */
export const SITES = [
  ...ACTS.map((act) => ({ name: `act ${act}`, site: { act }, base: {} })),
  ...REGIONS.map((site) => ({ name: site.region, site, base: SHIPPED })),
];
