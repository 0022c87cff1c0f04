import type { Player } from '../../e2e/support/player.ts';

async function toDice(player: Player): Promise<void> {
  for (const name of ['Heroes', 'Monk', 'Dwarf', 'Female', 'Roll the dice']) await player.button(name).click();
}

/** One of the village's menus, and then a tab of it and some of its buttons. */
function visiting(service: string, tab?: string, ...buttons: (string | RegExp)[]) {
  return {
    query: 'scenario=village',
    async pose(player: Player) {
      await player.visit(service);
      if (tab) await player.page.getByRole('tab', { name: tab }).click();
      for (const name of buttons) await player.button(name).click();
    },
  };
}

export const VILLAGE_SHOTS = {
  creation: { query: '', pose: (player: Player) => player.button('Heroes').click() },
  dice: {
    query: '',
    async pose(player: Player) {
      await toDice(player);
      await player.page.getByRole('textbox').fill('Seo-yeon');
      await player.button('Skip').click();
    },
  },
  'pause-village': { query: 'scenario=village', pose: (player: Player) => player.button('Pause').click() },
  shop: visiting('Rica’s shop', 'Armor', 'Padded Coat'),
  'shop-arrows': visiting('Rica’s shop', 'Weapons', 'Steel Arrow', '×100', /^Buy/),
  'shop-sell': visiting('Rica’s shop', 'Sell', 'Moon Axe'),
  smith: visiting('Smithy', undefined, /^Enchant/),
  inn: visiting('Inn', undefined, /^Buy/),
  bed: visiting('Bed'),
  gate: visiting('Gate'),
  board: visiting('Notice board'),
  'board-seed': visiting('Notice board', 'Seed'),
};
