import { footingOf, type Waters } from '../place/terrain/index.ts';
import { ask, type Seen } from '../sim.ts';

/** The place's pools and turtles as they are now, if it has any. */
export function watersOf(seen: Seen): Waters | null {
  return ask(seen, null, (play) => footingOf(play).waters);
}
