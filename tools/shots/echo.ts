import type { Player } from '../../e2e/support/player.ts';
import { reachTime, standing } from './spells.ts';

/** The echo's ring, its bolt, what it leaves on both sides, and a boss's masks once a bot has dodged a while. */
export const ECHO_SHOTS = {
  'echo-ring': standing('echo', 2600),
  'echo-bolt': standing('echo', 4950),
  'crowd-echo': standing('crowd', 5000),
  masks: { query: 'scenario=show-orc-warlord&bot=skilled', pose: (player: Player) => reachTime(player, 24_000) },
};
