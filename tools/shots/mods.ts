import { dropZip, guidePack, openModsTab, outcomeOfAdding, packOf, reloadBy } from '../../e2e/support/mods.ts';
import type { Player } from '../../e2e/support/player.ts';

async function addExample(player: Player): Promise<void> {
  await openModsTab(player);
  await player.button('Try it').click();
  await outcomeOfAdding(player).waitFor({ timeout: 120_000 });
}

export const MOD_SHOTS = {
  mods: {
    query: '',
    async pose(player: Player) {
      await addExample(player);
      await dropZip(player, 'moon.zip', guidePack());
    },
  },
  'mods-mistake': {
    query: '',
    pose: (player: Player) =>
      dropZip(player, 'tiger.zip', packOf('tiger', { 'cards.json': { pounce: { cost: -1, type: 'Atack' } } })),
  },
  'mods-duel': {
    query: '',
    async pose(player: Player) {
      await addExample(player);
      await player.page.evaluate(() => history.replaceState(null, '', `${location.search}&scenario=ssireum`));
      await reloadBy(player, 'Restart to apply');
      await player.reachTurn();
      await player.pass(1200);
    },
  },
};
