import { becomeVeteran, USER_AGENTS } from '../../e2e/support/backup.ts';
import { openSavesTab } from '../../e2e/support/files.ts';
import { passUntilShown } from '../../e2e/support/journal.ts';
import { pauseAndSave } from '../../e2e/support/moves.ts';
import type { Player } from '../../e2e/support/player.ts';

async function inSafari(player: Player): Promise<void> {
  await player.page.addInitScript(
    (value) => Object.defineProperty(navigator, 'userAgent', { value }),
    USER_AGENTS.safari,
  );
  await becomeVeteran(player);
}

export const BACKUP_SHOTS = {
  'storage-notice': { query: '', pose: inSafari },
  backup: {
    query: '',
    async pose(player: Player) {
      await player.page.addInitScript(() => Object.assign(navigator, { canShare: Boolean }));
      await inSafari(player);
      await player.button('Keep my progress').click();
      await player.button('Copy as text').waitFor();
    },
  },
  paste: {
    query: '',
    async pose(player: Player) {
      await openSavesTab(player);
      await player.button('Paste').click();
    },
  },
  'other-tab': {
    query: 'seed=lantern&play=1',
    async pose(player: Player) {
      await pauseAndSave(player);
      const newer = await player.inNewTab();
      await newer.open('seed=lantern&play=1');
      await newer.page.close();
      await passUntilShown(player, player.button('Play here'));
    },
  },
  'guest-run': {
    query: 'seed=lantern&play=1',
    async pose(player: Player) {
      await player.pass(2000);
      await pauseAndSave(player);
      await player.open('seed=moonrise&play=1');
    },
  },
};
