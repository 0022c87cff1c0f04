import type { Player } from '../../e2e/support/player.ts';

async function press(player: Player, buttons: (string | RegExp)[]): Promise<void> {
  for (const name of buttons) await player.button(name).click();
}

function pressing(query: string, ...buttons: string[]) {
  return { query, pose: (player: Player) => press(player, buttons) };
}

function backAtTitle(...buttons: string[]) {
  return {
    query: 'scenario=village',
    async pose(player: Player) {
      await press(player, ['Pause', 'Return to title']);
      await player.pass(1000);
      await press(player, buttons);
    },
  };
}

/** One of the village's menus, and then a tab of it and some of its buttons. */
function visiting(service: string, tab?: string, ...buttons: (string | RegExp)[]) {
  return {
    query: 'scenario=village',
    async pose(player: Player) {
      await player.visit(service);
      if (tab) await player.page.getByRole('tab', { name: tab }).click();
      await press(player, buttons);
    },
  };
}

/** A menu of the village to which everyone has come home, and then some of its buttons. */
function visitingGrown(service: string, ...buttons: (string | RegExp)[]) {
  return { ...visiting(service, undefined, ...buttons), query: 'scenario=village-grown' };
}

export const VILLAGE_SHOTS = {
  creation: pressing('', 'Heroes'),
  'creation-wizard': pressing('', 'Heroes', 'Wizard'),
  'shop-power': visiting('Rica’s shop', 'Armor', 'Foxfire Sandals'),
  dice: {
    query: '',
    async pose(player: Player) {
      await press(player, ['Heroes', 'Monk', 'Dwarf', 'Female', 'Roll the dice']);
      await player.page.getByRole('textbox').fill('Seo-yeon');
      await player.button('Skip').click();
    },
  },
  'dice-tumbling': {
    query: '',
    async pose(player: Player) {
      await press(player, ['Heroes', 'Ranger', 'Orc', 'Roll the dice', 'Create']);
      // A picture runs every animation to its end, so the dice are fixed in mid-air.
      await player.page.evaluate(() => {
        for (const die of document.querySelectorAll<HTMLElement>('.die')) {
          for (const animation of die.getAnimations()) {
            animation.currentTime = 450;
            animation.commitStyles();
            animation.cancel();
          }
        }
      });
    },
  },
  'title-returning': backAtTitle(),
  roster: backAtTitle('Heroes'),
  woke: {
    query: 'scenario=phoenix',
    async pose(player: Player) {
      await press(player, ['Pause', 'Give up']);
      await player.button('Give up').last().click();
      await player.pass(600);
    },
  },
  'pause-village': pressing('scenario=village', 'Pause'),
  shop: visiting('Rica’s shop', 'Armor', 'Padded Coat'),
  'shop-arrows': visiting('Rica’s shop', 'Weapons', 'Steel Arrow', '×100', /^Buy/),
  'shop-sell': visiting('Rica’s shop', 'Sell', 'Moon Axe'),
  'shop-buy-back': {
    query: 'scenario=village',
    async pose(player: Player) {
      await visiting('Rica’s shop', 'Sell', /^Sell/, /^Sell/, 'Moon Axe', /^Sell/).pose(player);
      await player.page.getByRole('tab', { name: 'Buy back' }).click();
    },
  },
  'shop-refusal': visiting('Rica’s shop', 'Weapons', 'Moon Axe', /^Buy/),
  smith: visiting('Smithy', undefined, /^Enchant/),
  inn: visiting('Inn', undefined, /^Buy/),
  bed: visiting('Bed'),
  gate: visiting('Gate'),
  'shrine-bare': visiting('Shrine'),
  shrine: visitingGrown('Shrine', /^Dokkaebi/, 'Take along'),
  waypost: visiting('Waypost'),
  'waypost-lit': visitingGrown('Waypost'),
  apothecary: visitingGrown('Apothecary', 'Carry this'),
  school: visitingGrown('School', /^Book of Rites/, 'Borrow'),
  stage: visitingGrown('Stage', 'Rehearse'),
  studio: visitingGrown('Studio', 'Begin with this'),
  'pause-grown': pressing('scenario=village-grown', 'Pause'),
  board: visiting('Notice board'),
  'board-seed': visiting('Notice board', 'Seed'),
};
