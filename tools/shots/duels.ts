import { breakBoss } from '../../e2e/support/descent.ts';
import { gatherPack, ringBell } from '../../e2e/support/moves.ts';
import type { Player } from '../../e2e/support/player.ts';

type Pose = (player: Player) => Promise<unknown>;

function atTable(then: Pose) {
  return {
    query: 'scenario=show-table',
    async pose(player: Player) {
      await player.reachTurn();
      await player.pass(600);
      await then(player);
    },
  };
}

async function press(player: Player, ...keys: string[]): Promise<void> {
  for (const key of keys) await player.page.keyboard.press(key);
}

async function play(player: Player, ...ids: string[]): Promise<void> {
  for (const id of ids)
    await press(player, `Digit${(await player.duel()).hand.findIndex((card) => card.id === id) + 1}`);
}

function atBell(then: Pose) {
  return {
    query: 'scenario=hints-bell',
    async pose(player: Player) {
      await ringBell(player, 5);
      await then(player);
    },
  };
}

export const DUEL_SHOTS = {
  dice: {
    query: 'scenario=show-dice',
    async pose(player: Player) {
      await player.reachTurn();
      await play(player, 'maiden_ghost');
      await player.pass(900);
      await player.hand.first().hover();
    },
  },
  'fight-statuses': { query: 'scenario=show-statuses', pose: (player: Player) => player.pass(4000) },
  'full-hand': atTable(async (player) => {
    await press(player, 'KeyX', 'Enter');
    await play(player, 'paper_flurry');
    await player.pass(1000);
    await player.hand.nth(3).click({ position: { x: 20, y: 40 } });
  }),
  statuses: atTable(async (player) => {
    await press(player, 'KeyX', 'Enter', 'KeyZ', 'Enter');
    await play(player, 'haetae', 'spark_kite', 'dig_in');
    await player.pass(1000);
    await press(player, 'KeyZ');
  }),
  summoned: atTable(async (player) => {
    await press(player, 'KeyX', 'Enter');
    await play(player, 'dig_in', 'stone_wall');
    await press(player, 'KeyE', 'KeyE', 'KeyE', 'KeyE', 'KeyE', 'KeyE', 'KeyE');
    await player.pass(1000);
  }),
  lethal: {
    query: 'scenario=show-lethal',
    async pose(player: Player) {
      await player.reachTurn();
      await player.pass(600);
    },
  },
  relics: atTable((player) => player.button('Relics and passives').click()),
  'boss-rule': {
    query: 'scenario=e2e-last-boss',
    async pose(player: Player) {
      await breakBoss(player);
      await player.reachTurn();
      await player.targets.first().hover();
      await player.pass(600);
    },
  },
  'bell-full': { query: 'scenario=hints-bell', pose: (player: Player) => gatherPack(player, 4) },
  'bell-rung': atBell((player) => player.pass(300)),
  'bell-duel': atBell(async (player) => {
    await player.reachTurn();
    await play(player, 'defend');
    await player.hand.filter({ hasText: 'Deal' }).first().click();
    await player.pass(400);
  }),
  'bell-echo': atBell(async (player) => {
    await player.reachTurn();
    await play(player, 'defend', 'strike');
    await player.button(/^New echo/).click();
  }),
};
