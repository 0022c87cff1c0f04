import { chooseImport, confirmImport, openSavesTab, progressWith } from '../../e2e/support/files.ts';
import { dismiss } from '../../e2e/support/moves.ts';
import type { Player } from '../../e2e/support/player.ts';
import { FORMAT_VERSION } from '../../src/app/saves/migrations.ts';
import { setRunAside } from '../../src/app/saves/setAside.ts';
import { newId } from '../../src/entities/index.ts';
import { scenario } from '../testing/index.ts';
import { SHIPPED } from '../testing/shipped.ts';

function veteran(): string {
  const game = scenario('typical-act-2', { guest: false, bank: 12_480 }, SHIPPED);
  game.wait(100);
  game.world.home.heroes.push({ ...game.hero, id: newId(game.world), name: '달래', race: 'elf', gender: 'f' });
  return progressWith(game.world);
}

async function offer(player: Player, file: string): Promise<void> {
  await player.button('Play').click();
  await player.pass(400);
  await player.button('Pause').click();
  await openSavesTab(player);
  await chooseImport(player, file);
}

/** Two runs are set aside, and one of them can be played again. */
async function findRecoveries(player: Player): Promise<void> {
  const stored = JSON.parse(veteran()).saves.player.world;
  const world = { ...structuredClone(stored), run: null, place: null };
  setRunAside(world, stored, FORMAT_VERSION, '');
  setRunAside(world, { ...stored, place: null }, FORMAT_VERSION, '');
  await offer(player, progressWith(world));
  await confirmImport(player);
  await openSavesTab(player);
  while (await player.button('Dismiss').count()) {
    await player.button('Dismiss').first().click();
    await player.pass(20);
  }
}

export const PROGRESS_SHOTS = {
  import: {
    query: 'seed=lantern',
    async pose(player: Player) {
      await offer(player, veteran());
      await player.button('Replace').waitFor();
    },
  },
  'settings-saves': {
    query: 'seed=lantern',
    async pose(player: Player) {
      await offer(player, veteran());
      await confirmImport(player);
      await dismiss(player);
      await openSavesTab(player);
      await chooseImport(player, veteran().slice(0, 900));
      await player.page.getByRole('alert').waitFor();
    },
  },
  recoveries: {
    query: 'seed=lantern',
    async pose(player: Player) {
      await findRecoveries(player);
      await player.button(/^Restore: /).scrollIntoViewIfNeeded();
    },
  },
  restore: {
    query: 'seed=lantern',
    async pose(player: Player) {
      await findRecoveries(player);
      await player.button(/^Restore: /).click();
      await player.button(/^Restore$/).waitFor();
    },
  },
  failure: {
    query: 'scenario=horde-fight',
    async pose(player: Player) {
      await player.page.evaluate(() => Object.assign(CanvasRenderingContext2D.prototype, { drawImage: null }));
      await player.pass(200);
      await player.button('Reload').waitFor();
      player.complaints.length = 0;
    },
  },
};
