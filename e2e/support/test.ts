import { test as base, expect } from '@playwright/test';
import { Player } from './player.ts';

/** Every test gets a player, and fails if the page wrote anything to its console. */
export const test = base.extend<{ player: Player }>({
  player: async ({ page }, use) => {
    const player = await Player.at(page);
    await use(player);
    expect(player.complaints).toEqual([]);
  },
});

export { expect };
