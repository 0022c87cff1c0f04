import { Pad } from '../../e2e/support/pad.ts';
import type { Player } from '../../e2e/support/player.ts';

async function rebind(player: Player, slot: string): Promise<void> {
  await player.button('Settings').click();
  await player.page.getByRole('tab', { name: 'Controls' }).click();
  await player.button(slot).click();
}

export const PAD_SHOTS = {
  'pad-title': { query: '', pose: (player: Player) => new Pad(player).press('down') },
  'pad-duel': {
    query: 'scenario=e2e-table',
    async pose(player: Player) {
      await player.reachTurn();
      await new Pad(player).press('right', 'right', 'rightBumper');
    },
  },
  'pad-prompt': {
    query: 'scenario=exit',
    async pose(player: Player) {
      await new Pad(player, 'DualSense').press('east');
      await player.pass(400);
    },
  },
  'pad-keyboard': {
    query: 'scenario=village',
    async pose(player: Player) {
      const pad = new Pad(player);
      await player.visit('Notice board');
      await player.page.getByRole('tab', { name: /seed/i }).click();
      await pad.press('down');
      await pad.choose(player.page.getByRole('textbox'));
      await pad.press('south', 'right', 'south', 'down');
    },
  },
  rebinding: {
    query: '',
    async pose(player: Player) {
      await rebind(player, 'Map, key: M');
      await player.page.keyboard.press('Enter');
    },
  },
  'key-conflict': {
    query: '',
    async pose(player: Player) {
      await rebind(player, 'Jump, key: Space');
      await player.page.keyboard.press('KeyF');
    },
  },
};
