import { type ActDef, openActs } from '../../src/content/index.ts';
import { type Tuning, tuned } from './content.ts';
import { ACTS } from './props.ts';

/** As a scenario's tuning, it plays on `data/` instead of the frozen pack. Other changes may go beside it. */
export const SHIPPED: Tuning = { base: 'data' };

/** The game's own content: for sweeps of all that ships, for the fixed numbers, and for what meets a build. */
export const shipped = tuned(SHIPPED);

function sitesOf(acts: readonly ActDef[]): { act: number; region: string }[] {
  return acts.flatMap(({ number, regions }) => regions.map((region) => ({ act: number, region })));
}

/** The regions of a descent, each as a scenario names it. */
export const REGIONS = sitesOf(openActs(shipped));

/** Where what is fixed about an act is tested: each act of the frozen pack, and each region that ships, the Court too. */
export const SITES = [
  ...ACTS.map((act) => ({ name: `act ${act}`, site: { act }, base: {} })),
  ...sitesOf(shipped.acts.all()).map((site) => ({ name: site.region, site, base: SHIPPED })),
];
