import type { Player } from '../../e2e/support/player.ts';
import { standing } from './spells.ts';

function inDuel(scene: string, then: (player: Player) => Promise<unknown>) {
  return {
    query: `scenario=show-${scene}`,
    async pose(player: Player) {
      await player.reachTurn();
      await player.pass(600);
      await then(player);
    },
  };
}

/** The first card finishes the one enemy with little to spare. */
const pickFirst = (player: Player) => player.hand.first().click();

/** Enemies' rules, binding, and familiars in both modes. */
export const FOE_SHOTS = {
  rules: inDuel('rules', (player) => player.pass(100)),
  'rule-tip': inDuel('rules', (player) =>
    player.targets
      .nth(2)
      .hover()
      .then(() => player.pass(600)),
  ),
  'familiar-played': inDuel('rules', async (player) => {
    const place = (await player.duel()).hand.findIndex(({ id }) => id === 'familiar_pig');
    await player.page.keyboard.press(`Digit${place + 1}`);
    await player.pass(300);
  }),
  binding: inDuel('binding', pickFirst),
  'familiar-prize': inDuel('binding', async (player) => {
    await player.page.keyboard.press('Digit1');
    await player.reach('reward');
    await player.pass(600);
  }),
  'familiar-echo': standing('familiars', 1800),
};
