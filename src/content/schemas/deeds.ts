import { z } from 'zod';
import { boonSchema } from './boons.ts';
import { count, id } from './common.ts';
import { conditionsOn, PROFILE_FACTS } from './conditions.ts';

/** It is done, for good, the first time that its conditions hold. The first of them is the one whose progress is shown. */
export const deedSchema = z.strictObject({
  when: conditionsOn(PROFILE_FACTS).min(1),
  /** A technique, active, passive, relic or region, which the player's own runs lack until then. */
  opens: id,
});

/** A hardship that is held for a whole run as a relic is. Its id also names its icon, `icons/vow_ID`. */
export const vowSchema = boonSchema.extend({
  /** Added to what the run banks. */
  payPercent: count,
});
