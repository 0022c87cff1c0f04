import type { Locator } from '@playwright/test';
import { bySize } from '../tools/testing/size.ts';
import { PHONE } from './support/fingers.ts';
import { type Device, Hammer } from './support/hammer.ts';
import { menusOnly } from './support/menusOnly.ts';
import { winDuelByKeys } from './support/moves.ts';
import { expect, test } from './support/test.ts';

/** Another seed is another rhythm, and another drift of the hand. */
const SEED = Number(process.env.HAMMER_SEED ?? 1);
const DEVICES: Device[] = ['mouse', 'keys', 'touch', 'gamepad'];
const BACK = { keys: 'Escape', gamepad: 'east' } as const;
const END_TURN = { keys: 'KeyE', gamepad: 'rightTrigger' } as const;

interface Tour {
  query: string;
  /** The one device that takes it among the short tests. */
  shortBy?: Device;
  take(hammer: Hammer, button: (name: string | RegExp) => Locator, card: Locator): Promise<void>;
}

async function openTab({ player }: Hammer, name: string): Promise<void> {
  await player.page.getByRole('tab', { name, exact: true }).click();
}

/** Between them they cross every change of screen and press every button that spends. */
const TOURS: Record<string, Tour> = {
  shop: {
    query: 'scenario=village',
    shortBy: 'mouse',
    async take(hammer, button) {
      await hammer.player.visit('Rica’s shop');
      await hammer.hands.choose(button(/^Iron Sword/));
      await hammer.on(button(/^Buy \d/));
      await hammer.on(button('Wear it now'));
      await openTab(hammer, 'Sell');
      await hammer.hands.choose(button(/^Wooden Shield/));
      await hammer.on(button(/^Sell/));
      await hammer.on(button(/^Sell/));
      await openTab(hammer, 'Buy back');
      await hammer.on(button(/^Buy back/));
      await hammer.on(button('Leave'));
    },
  },
  'smith, inn and gate': {
    query: 'scenario=village',
    async take(hammer, button) {
      await hammer.player.visit('Rica’s shop');
      for (const name of [/^Buy \d/, 'Wear it now', 'Leave', /^Smithy/]) await button(name).click();
      await hammer.on(button(/^Enchant/));
      await hammer.on(button('Leave'));
      await hammer.on(button(/^Inn/));
      await hammer.hands.choose(button(/^Cup of Rice Wine/));
      await hammer.on(button(/^Buy/));
      await hammer.on(button('Drink now'));
      await hammer.on(button('Leave'));
      await hammer.on(button(/^Gate/));
      await hammer.on(button('Set out'));
    },
  },
  offers: {
    query: 'scenario=e2e-offers',
    shortBy: 'touch',
    async take(hammer, button, card) {
      await hammer.into('offer', card, { keys: 'Digit1' });
      await hammer.on(card, { keys: 'Digit1' });
      await hammer.on(button(/^Reroll/), { keys: 'KeyR' });
      await hammer.on(button(/^Skip/), { keys: 'KeyX' });
      await hammer.on(card);
      expect((await hammer.player.state()).screen, 'there was always another offer to take unseen').toBe('offer');
    },
  },
  prize: {
    query: 'scenario=menu-elite',
    shortBy: 'keys',
    async take(hammer, _button, card) {
      await hammer.player.reachTurn();
      await winDuelByKeys(hammer.player);
      await hammer.into('reward', card, { keys: 'Digit1' });
      await hammer.on(card, { keys: 'Digit1' });
    },
  },
  duel: {
    query: 'scenario=e2e-table',
    async take(hammer, button) {
      const { player, device } = hammer;
      await hammer.into('duel', button(/^Thunder Water/), { keys: 'KeyZ', gamepad: 'leftTrigger' });
      await player.reachTurn();
      await player.page.keyboard.press('KeyZ');
      await hammer.on(button(/^Thunder Water/), { keys: 'KeyZ', gamepad: 'south' });
      await hammer.on(button('End Turn'), END_TURN);
      await hammer.through(button('End Anyway'), END_TURN);
      await player.reachTurn();
      expect(await player.duel(), `one turn was ended by ${device}`).toMatchObject({ round: 2, energy: 3 });
      await expect(button('End Turn')).toBeVisible();
    },
  },
  pedlar: {
    query: 'scenario=menu-stall',
    shortBy: 'gamepad',
    async take(hammer, button) {
      await hammer.hands.interact();
      await hammer.into('visit', button('Leave'));
      await button(/Remove a card/).click();
      await hammer.on(button(/^Buy/), { keys: 'Enter', gamepad: 'south' });
      await button(/^Bash/).click();
      await hammer.on(button(/^Remove \d/));
      await hammer.player.page.locator('.shelf button').first().click();
      await hammer.on(button(/^Buy/), { keys: 'Enter', gamepad: 'south' });
      await hammer.on(button('Leave'));
    },
  },
  campfire: {
    query: 'scenario=menu-campfire',
    async take(hammer, button) {
      await hammer.hands.interact();
      await hammer.into('visit', button(/Practise/), { keys: 'Digit1' });
      await hammer.on(button(/Practise/));
      await hammer.on(button('Cancel'), BACK);
    },
  },
  event: {
    query: 'scenario=menu-event',
    async take(hammer, button) {
      await hammer.hands.interact();
      await hammer.into('visit', button(/Take hold of his sash/), { keys: 'Digit1' });
      await hammer.on(button(/Take hold of his sash/));
      await hammer.on(button('Continue'));
    },
  },
  'chest and potions': {
    query: 'scenario=menu-chest',
    async take(hammer, button) {
      await hammer.hands.interact();
      await hammer.into('awakening', button('Continue'), { keys: 'Space' });
      await hammer.on(button('Continue'));
      await hammer.hands.open('pause', hammer.player.button('Pause'));
      await openTab(hammer, 'Build');
      await hammer.on(button('Drink Ginseng Tonic'));
      await hammer.on(button('Discard Fire Wine'));
      await hammer.on(button('Discard'));
    },
  },
  'bag and giving up': {
    query: 'scenario=e2e-bag',
    async take(hammer, button) {
      await hammer.hands.open('pause', hammer.player.button('Pause'));
      await button(/^Cup of Rice Wine/).click();
      await hammer.on(button(/^Drink/), { keys: 'Enter', gamepad: 'south' });
      await button(/^Main hand/).click();
      await hammer.on(button(/^Take off/), { keys: 'Enter', gamepad: 'south' });
      await hammer.on(button('Give up'));
      await hammer.on(button('Give up'));
      await hammer.on(button('Again'));
    },
  },
  death: {
    query: 'scenario=phoenix',
    async take(hammer, button) {
      await hammer.into('revive', button('Rise here'));
      await hammer.on(button(/^Wake/));
      await hammer.on(button('Continue'));
    },
  },
  result: {
    query: 'scenario=last-quarter',
    async take(hammer, button) {
      await hammer.into('result', button('Again'), { keys: 'Space' });
      await hammer.on(button('Continue'));
    },
  },
  title: {
    query: '',
    async take(hammer, button) {
      // Else the dice lie still at once.
      await hammer.player.page.emulateMedia({ reducedMotion: 'no-preference' });
      for (const name of ['Heroes', 'Roll the dice', 'Skip', 'Back']) await hammer.on(button(name));
      await hammer.on(button('Cancel'), BACK);
      for (const name of ['Daily', 'Close', 'Play']) await hammer.on(button(name));
    },
  },
};

/** In a sample, tours take turns at having the mouse and the keys, or touch and a pad. */
function devicesFor(tour: number): Device[] {
  return bySize({ sample: tour % 2 === 0 ? DEVICES.slice(0, 2) : DEVICES.slice(2), full: DEVICES });
}

for (const device of DEVICES) {
  test.describe(`doubled and hammered presses by ${device}`, () => {
    // A control that is still sliding into place could not be aimed at.
    test.use({ ...(device === 'touch' && PHONE), actionTimeout: 10_000, contextOptions: { reducedMotion: 'reduce' } });

    for (const [index, [name, { query, shortBy, take }]] of Object.entries(TOURS).entries()) {
      if (device !== shortBy && !devicesFor(index).includes(device)) continue;
      test(`choose nothing unseen: ${name}`, { tag: shortBy === device ? [] : '@long' }, async ({ page, player }) => {
        await menusOnly(page);
        await player.open(query);
        const top = page.locator(':is(.dialog, .table, .title):not([inert], [inert] *)');
        const button = (name: string | RegExp) => top.getByRole('button', { name }).last();
        const seed = (SEED * 100 + index) * DEVICES.length + DEVICES.indexOf(device);
        await take(await Hammer.of(player, device, seed), button, page.locator('.choices button').first());
      });
    }
  });
}
