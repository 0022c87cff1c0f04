import { scenario } from '../../tools/testing/index.ts';
import { chooseImport, confirmImport, openSavesTab, progressWith } from './files.ts';
import { dismiss } from './moves.ts';
import type { Player } from './player.ts';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)';
export const USER_AGENTS = {
  safari: `${IPHONE} Version/17.5 Mobile/15E148 Safari/604.1`,
  inApp: `${IPHONE} Mobile/15E148 Instagram 334.0.4.32.98`,
};

export const BANK = 4321;

/** From the title: imports a player who stands in the village with something in the bank. */
export async function becomeVeteran(player: Player): Promise<void> {
  await openSavesTab(player);
  await chooseImport(player, progressWith(scenario('village', { bank: BANK }).world));
  await confirmImport(player);
  await dismiss(player);
}
