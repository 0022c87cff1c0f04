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

function ofEach(moment: string, query: string, ms: number) {
  return Object.fromEntries(
    BOSSES.map((boss) => [
      `${boss}-${moment}`,
      { query: `scenario=boss-${boss}${query}`, pose: (player: Player) => player.pass(ms) },
    ]),
  );
}

/** A boss's name and health are on the canvas, so these show nothing new outside it. */
export const BOSS_FIGHT_SHOTS = ofEach('fight', '&bot=skilled', 20_000);

/** Each boss as it roars, and in the thick of its fight. */
export const BOSS_SHOTS = { ...ofEach('enters', '', 1800), ...BOSS_FIGHT_SHOTS };
