import type { Locator } from '@playwright/test';
import { packGameFile } from '../../src/app/files/gameFile.ts';
import type { Replay } from '../../src/app/replays/replay.ts';
import type { Player } from './player.ts';

export function journalLines({ page }: Player): Locator {
  return page.getByRole('list', { name: 'Journal' }).getByRole('listitem');
}

/** Ends the run that is on, and leaves its result. */
export async function giveUp(player: Player): Promise<void> {
  await player.button('Pause').click();
  await player.button('Give up').click();
  await player.page.getByRole('dialog', { name: /\?/ }).getByRole('button', { name: 'Give up' }).click();
  await player.reach('result');
  await player.button('Continue').click();
  await player.pass(200);
}

/** With the journal open. */
export async function openReplayFile(player: Player, file: Replay | Buffer): Promise<void> {
  const buffer = Buffer.isBuffer(file) ? file : Buffer.from(await packGameFile(file));
  const choosing = player.page.waitForEvent('filechooser');
  await player.button('Open a replay').click();
  await (await choosing).setFiles({ name: 'run.replay', mimeType: 'application/gzip', buffer });
}

/** Lets the page's time run until something is there. */
export async function passUntilShown(player: Player, locator: Locator): Promise<void> {
  let isShown = false;
  await player.until(
    () => isShown,
    async () => {
      isShown = await locator.isVisible();
    },
  );
}
