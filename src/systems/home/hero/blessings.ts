import type { Perk } from '../../../content/index.ts';
import type { Play } from '../../sim.ts';
import { healQuarters, healSpirit } from './lives.ts';
import { perkOf } from './perks.ts';

const HEALS = { quartersOnSecure: healQuarters, spiritOnBox: healSpirit, spiritOnDuelWin: healSpirit } as const;

/** The answer to an event of a hero whose trait heals on it. */
export function blessedBy(perk: Perk & keyof typeof HEALS): (play: Play) => void {
  return (play) => HEALS[perk](play, perkOf(play, perk));
}
