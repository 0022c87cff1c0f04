import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { zipSync } from 'fflate';
import type { Player } from './player.ts';

/** By path: text, bytes, or a value to write as JSON. */
type Files = Record<string, string | Uint8Array | object>;

/** The guide's blocks in order. One that names no file holds commands. */
export const GUIDE = [...readFileSync('docs/mods.md', 'utf8').matchAll(/^```\w+(?: (\S+))?\n(.*?)^```/gms)].map(
  ([, file, text = '']) => ({ file, text }),
);

function zipOf(files: Files): Uint8Array {
  const bytesOf = (value: Files[string]): Uint8Array =>
    value instanceof Uint8Array ? value : Buffer.from(typeof value === 'string' ? value : JSON.stringify(value));
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, value]) => [path, bytesOf(value)])));
}

export function packOf(id: string, files: Files): Uint8Array {
  return zipOf({ 'pack.json': { id, name: id, version: '1' }, ...files });
}

export function guidePack(): Uint8Array {
  return zipOf(Object.fromEntries(GUIDE.flatMap(({ file, text }) => (file ? [[file, text]] : []))));
}

export function outcomeOfAdding({ page }: Player): Locator {
  return page.locator('.mods').getByText(/^Added |was not added/);
}

/** Drops a file on the page, and waits for the game to say what came of it. */
export async function dropZip(
  player: Player,
  name: string,
  zip: Uint8Array,
  answer = name.replace('.zip', ''),
): Promise<void> {
  const dataTransfer = await player.page.evaluateHandle(
    ({ name, base64 }) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
      return dragged;
    },
    { name, base64: Buffer.from(zip).toString('base64') },
  );
  await player.page.dispatchEvent('#stage', 'drop', { dataTransfer });
  await outcomeOfAdding(player).filter({ hasText: answer }).waitFor({ timeout: 120_000 });
}

/** From the title or the pause menu. */
export async function openModsTab(player: Player): Promise<void> {
  await player.button('Settings').click();
  await player.page.getByRole('tab', { name: 'Mods' }).click();
  await player.button('Add a zip').waitFor();
}

/** Presses a button that reloads the page, and waits for the game. */
export async function reloadBy(player: Player, button: string): Promise<void> {
  await Promise.all([player.page.waitForEvent('load'), player.button(button).click()]);
  await player.arrive();
}
