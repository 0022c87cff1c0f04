import { isFighting, screenOf, type World } from '../entities/index.ts';
import { isOnScreen } from '../systems/index.ts';
import { isTimeStopped } from '../systems/queries/index.ts';

export type Activity = 'fight' | 'duel' | 'travel' | 'menu';

/** What this tick goes on. The wait after a ring belongs to its duel. */
export function activityIn(world: World): Activity {
  const { place } = world;
  const screen = screenOf(world);
  if (screen === 'duel' || isTimeStopped({ world })) return 'duel';
  if (screen !== 'play' || !place) return 'menu';
  const isInFight = place.encounter || place.monsters.some((each) => isFighting(each) && isOnScreen(place, each));
  return isInFight ? 'fight' : 'travel';
}
