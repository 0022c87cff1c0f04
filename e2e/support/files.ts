import { readFile } from 'node:fs/promises';
import type { Locator } from '@playwright/test';
import { headerOf } from '../../src/app/files/gameFile.ts';
import type { Player } from './player.ts';

export async function download(button: Locator): Promise<Buffer> {
  const [file] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return readFile(await file.path());
}

/** From the title or the pause menu. */
export async function openSavesTab(player: Player): Promise<void> {
  await player.button('Settings').click();
  await player.page.getByRole('tab', { name: 'Saves' }).click();
}

export async function chooseImport(player: Player, data: Buffer | string): Promise<void> {
  const [chooser] = await Promise.all([player.page.waitForEvent('filechooser'), player.button(/^Import$/).click()]);
  await chooser.setFiles({ name: 'progress.json', mimeType: 'application/json', buffer: Buffer.from(data) });
}

/** Says yes to the question that an import asks, and waits for the game that it leads to. */
export async function confirmImport(player: Player): Promise<void> {
  await Promise.all([player.page.waitForEvent('load'), player.button('Replace').click()]);
  await player.arrive();
}

/** A progress file, as text, that holds nothing but this world. */
export function progressWith(world: unknown): string {
  const saves = { player: { origin: '', world }, guest: null };
  return JSON.stringify({
    ...headerOf('progress'),
    exportedAt: '2026-03-14T09:26:00Z',
    saves,
    settings: {},
    history: [],
  });
}
