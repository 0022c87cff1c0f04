import type { Player } from '../../e2e/support/player.ts';

const BOSSES = [
  'king_slime',
  'mountain_tiger',
  'fox_bride',
  'orc_warlord',
  'sea_king',
  'imugi',
  'ogre_warlord',
  'iron_eater',
  'looming_dark',
  'reaper',
];

/** Each boss as it roars, and in the thick of its fight. */
export const BOSS_SHOTS = Object.fromEntries(
  BOSSES.flatMap((boss) => [
    [`${boss}-enters`, { query: `scenario=boss-${boss}`, pose: (player: Player) => player.pass(1800) }],
    [`${boss}-fight`, { query: `scenario=boss-${boss}&bot=skilled`, pose: (player: Player) => player.pass(20_000) }],
  ]),
);
