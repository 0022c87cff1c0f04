import { type Tuning, tuned } from './content.ts';

/** As a scenario's tuning, it plays on `data/` instead of the frozen pack. Other changes may go beside it. */
export const SHIPPED: Tuning = { base: 'data' };

/** The game's own content: for sweeps of all that ships, for the fixed numbers, and for what meets a build. */
export const shipped = tuned(SHIPPED);
